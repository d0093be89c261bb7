import type { ReactNode } from 'react';
import type { Terrain } from '../../../engine/data/siege-schema';
import type { SiegeView } from '../../../engine/siege/model/view';
import { isWalkable, Surface, type Battlefield } from '../../../engine/siege/map/battlefield';
import { formatPoint } from '../../../engine/siege/map/coordinates';
import { contains, grown, rectAt, tileOf, type Point } from '../../../engine/siege/map/tiles';
import { placeName } from '../../../engine/siege/landmarks';
import type { Alliance } from '../../../engine/siege/scenario';
import { describeCommand } from '../../../engine/siege/wording/orders';
import { structureTitle } from '../../../engine/siege/wording/places';
import { markersFor } from '../../../feed/readings';
import { useCommanded } from '../../../state/siege/editor';
import { capitalised, formatNumber, signed } from '../../../engine/words';
import type { SiegeSource } from '../../../feed/source';
import { useGameData } from '../../../state/siege/game-data';
import { useFrame, useStatus } from '../../../state/siege/use-source';
import { Headings } from '../../ui/Table';
import { structureState } from '../wording';
import { InspectedPlayers } from './InspectedPlayers';

const SURFACE_NAMES: Record<number, string> = {
  [Surface.Rock]: 'Blocked ground',
  [Surface.Water]: 'Water',
  [Surface.Wall]: 'Wall',
  [Surface.Road]: 'Road',
  [Surface.Safe]: 'Safe zone',
};

function joined(parts: unknown[], separator = ' · '): string {
  return parts.filter(Boolean).join(separator);
}

function structuresOn(field: Battlefield, view: SiegeView | undefined, tile: Point): string[] {
  return field.structures.flatMap((structure, index) => {
    if (!contains(grown(structure.area, structure.solid ? 0 : 1), tile)) return [];
    const state = view?.structures[index] ?? {};
    const { open, health, maxHealth = 0 } = state;
    if (!health)
      return joined([structureTitle(field, structure), structureState(structure.kind, state)]);
    return joined([
      structureTitle(field, structure),
      structure.kind === 'gate' && open !== undefined && (open ? 'open' : 'closed'),
      `${formatNumber(health)} of ${formatNumber(maxHealth)}`,
    ]);
  });
}

function placesOn(
  field: Battlefield,
  alliances: Alliance[],
  view: SiegeView | undefined,
  tile: Point,
): string[] {
  const spots = [...field.switches, field.crown].flatMap((spot, index) => {
    if (!contains(grown(rectAt(spot), 1), tile)) return [];
    const holder = alliances[view?.crown?.holders[index] ?? -1];
    const state = holder ? `held by ${holder.name}` : view?.crown?.locked ? 'locked' : 'free';
    return joined([capitalised(placeName(field, spot, 0)), view?.crown && state]);
  });
  return [
    ...spots,
    ...(view?.lifeStones ?? [])
      .filter((stone) => contains(grown(rectAt(stone), 1), tile))
      .map(({ alliance, healthPercent, ready }) =>
        joined([
          `Life stone of ${alliances[alliance]!.name}`,
          `${healthPercent} %`,
          !ready && 'not working yet',
        ]),
      ),
    ...field.warps
      .filter(({ from }) => contains(from, tile))
      .map(({ to }) => `Warp to ${to.left}, ${to.bottom} – ${to.right}, ${to.top}`),
    ...(field.catapults ?? [])
      .filter((catapult) => contains(grown(rectAt(catapult), 1), tile))
      .map(({ side }) => (side === 'attack' ? "Attackers' catapult" : "Defenders' catapult")),
    ...(field.levers?.some((lever) => contains(rectAt(lever), tile)) ? ['Gate lever'] : []),
    ...(field.senior && contains(rectAt(field.senior), tile)
      ? ['The Senior, who sells upgrades']
      : []),
    ...(contains(field.attackerSpawn, tile) ? ['Attackers respawn here'] : []),
    ...(contains(field.defenderSpawn, tile) ? ['Defenders respawn here'] : []),
  ];
}

/** The state of whatever is on a tile, and what its terrain does to a fight. */
export function Inspector({ source, tile }: { source: SiegeSource; tile: Point }): ReactNode {
  const { terrains } = useGameData();
  const frame = useFrame(source);
  const field = useStatus(source, 'field');
  const alliances = useStatus(source, 'alliances');
  const ours = useCommanded(source).alliance;
  const index = tileOf(tile);
  const terrain = isWalkable(field, index) ? terrains[field.terrain[index]!] : undefined;
  const things = [...structuresOn(field, frame, tile), ...placesOn(field, alliances, frame, tile)];
  return (
    <>
      {things.map((thing) => (
        <strong key={thing}>{thing}</strong>
      ))}
      {markersFor(frame, ours)
        .filter((marker) => tileOf(marker) === index)
        .map((marker) => (
          <p key={marker.group}>
            {describeCommand(field, alliances[ours]!, { ...marker, action: marker.order })}
          </p>
        ))}
      {frame && <InspectedPlayers source={source} view={frame} tile={tile} />}
      <p className="muted">
        {joined([formatPoint(field, tile), SURFACE_NAMES[field.surface[index]!], terrain?.name])}
      </p>
      {terrain && <Modifiers terrain={terrain} alliances={alliances} />}
    </>
  );
}

/** The terrain table applies to troops alone, so it shows only for those who are in the battle. */
function Modifiers({ terrain, alliances }: { terrain: Terrain; alliances: Alliance[] }): ReactNode {
  const members = alliances.flatMap(({ groups }) => groups.flatMap((group) => group.members));
  const classes = useGameData().classes.filter(
    ({ id, kind }) => kind === 'troop' && members.some((member) => member.class === id),
  );
  if (classes.length === 0) return null;
  return (
    <table>
      <Headings titles={['%', ...classes.map(({ name }) => name)]} />
      <tbody>
        {(['attack', 'defence'] as const).map((row) => (
          <tr key={row}>
            <th scope="row">{capitalised(row)}</th>
            {classes.map(({ id }) => {
              const percent = terrain[row][id] ?? 0;
              return (
                <td key={id} data-sign={Math.sign(percent)}>
                  {signed(percent)}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
