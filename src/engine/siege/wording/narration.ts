import { formatTile } from '../../city/tiles';
import type { BattleEvent } from '../model/event';
import { findStructure, type Battlefield } from '../map/battlefield';
import { formatPoint } from '../map/coordinates';
import { contains, distanceBetween, nearestTileOf, tileOf, type Point } from '../map/tiles';
import type { OrderKind } from '../model/command';
import type { Scenario } from '../scenario';

const ORDER_VERBS: Record<OrderKind, string> = {
  attack: 'attacks',
  defend: 'defends',
  wait: 'waits at',
};

/** "Gate 5" or "the crown" for a point within `range` of one, and otherwise "104, 96". */
export function placeName(field: Battlefield, point: Point, range = 1): string {
  const tile = tileOf(point);
  const landmarks = [
    ...field.switches.map((spot, index) => ({ name: `Switch ${index + 1}`, tile: tileOf(spot) })),
    {
      name: field.isCity ? 'the Cornerstone' : 'the crown',
      tile: tileOf(field.crown),
    },
    ...field.structures
      .filter(({ kind }) => kind === 'gate' || kind === 'statue')
      .map(({ name, area }) => ({ name, tile: nearestTileOf(area, tile) })),
  ];
  const near = landmarks.find((landmark) => distanceBetween(landmark.tile, tile) <= range);
  return near?.name ?? formatPoint(field, point);
}

/** "attacks Gate 5". */
export function describeOrder(field: Battlefield, order: OrderKind, marker: Point): string {
  return `${ORDER_VERBS[order]} ${placeName(field, marker)}`;
}

export function describeEvent(
  scenario: Pick<Scenario, 'alliances'>,
  field: Battlefield,
  event: BattleEvent,
): string {
  const allianceName = (alliance: number): string => scenario.alliances[alliance]!.name;
  const groupName = ({ alliance, group }: { alliance: number; group: number }): string =>
    `${allianceName(alliance)} ${group} ${scenario.alliances[alliance]!.groups[group - 1]?.name ?? ''}`.trim();
  switch (event.kind) {
    case 'order':
      return `${groupName(event)} ${describeOrder(field, event.order, event)}`;
    case 'released':
      return `${groupName(event)} follows the built-in commander`;
    case 'first-blood':
      return `First blood at ${placeName(field, event, 10)}`;
    case 'wall-jumped':
      return `${groupName(event)} jumps a wall at ${formatPoint(field, event)}`;
    case 'outlaw':
      return `${event.alliance === undefined ? 'A bystander' : `One of ${allianceName(event.alliance)}`} becomes an outlaw`;
    case 'gate-opened':
      return `${allianceName(event.alliance)} opens Gate ${event.gate}`;
    case 'gate-closed':
      return `${allianceName(event.alliance)} closes Gate ${event.gate}`;
    case 'gate-fell':
      return `Gate ${event.gate} falls to ${allianceName(event.alliance)}`;
    case 'statue-fell': {
      const { name } = field.structures[findStructure(field, 'statue', event.statue)]!;
      return `${name} falls to ${allianceName(event.alliance)}`;
    }
    case 'building-fell': {
      // The event has the building's middle, and a plan names it by its corner.
      const building = field.structures.find(({ area }) => contains(area, event))?.building;
      const place = building ? formatTile(building) : formatPoint(field, event);
      return `${event.name} at ${place} falls to ${allianceName(event.alliance)}`;
    }
    case 'crown-captured':
      return `${allianceName(event.alliance)} captures ${placeName(field, field.crown, 0)}`;
    case 'battle-ended':
      return `${allianceName(event.alliance)} wins`;
  }
}
