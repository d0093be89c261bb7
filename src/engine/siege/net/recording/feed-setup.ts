import type { GameData } from '../../../data/game-data';
import type { MessageOf } from '../live/messages';
import type { Role } from '../live/room-state';
import type { FeedContext } from '../protocol/feed-state';
import type { Battlefield } from '../../map/battlefield';
import { compileMap } from '../../map/compile';
import { scenarioKind, type Scenario } from '../../scenario';

/** The map, the alliances and the viewer's role: all that is known before a feed's first packet. */
export interface FeedSetup extends FeedContext {
  field: Battlefield;
  /** As far as the viewer knows it. */
  scenario: Scenario;
  /** Undefined for a feed that is not from one of our rooms. */
  role?: Role;
  /** Set for a room that follows a real siege. */
  isReal?: boolean;
  orderIntervalMs: number;
}

/** Uses the battlefield that the room sent, so that newer game data cannot move its walls. Only the colours are ours. */
export function roomSetup({ terrains }: GameData, welcome: MessageOf<'welcome'>): FeedSetup {
  const { role, lineup, scenario, field, markerSlots, orderIntervalMs } = welcome;
  const rows = welcome.terrains.map((id) =>
    Math.max(
      terrains.findIndex((known) => known.id === id),
      0,
    ),
  );
  return {
    field: { ...field, terrain: field.terrain.map((row) => rows[row] ?? 0) },
    scenario,
    role,
    alliance: lineup.slice(0, scenario.alliances.length).indexOf(role.alliance ?? -1),
    markerSlots,
    orderIntervalMs,
    isReal: welcome.isReal,
    gateIdsAreNumbers: !welcome.isReal,
  };
}

/** A game server says nothing of the map or the guilds: it is the castle, with our side and another. */
export function bareSetup(data: GameData, map: Scenario['map'] = { kind: 'castle' }): FeedSetup {
  const { markerSlots, orderIntervalMs } = data.siege;
  const { crests } = data.city.charter;
  const groups = Array.from({ length: markerSlots }, (_, slot) => ({
    name: `Group ${slot + 1}`,
    members: [],
  }));
  const scenario = scenarioKind.schema.parse({
    format: scenarioKind.format,
    version: 2,
    name: 'Castle siege',
    map,
    alliances: [
      { name: 'Enemy', crest: crests[0]!.id, groups: [] },
      { name: 'Our side', crest: crests.at(-1)!.id, groups },
    ],
  });
  const field = compileMap(data, map);
  return { field, scenario, alliance: 1, markerSlots, orderIntervalMs, gateIdsAreNumbers: false };
}
