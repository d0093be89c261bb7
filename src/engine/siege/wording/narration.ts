import { narrateCommand, describeMarker } from './orders';
import { formatTile } from '../../city/tiles';
import type { BattleEvent } from '../model/event';
import type { Battlefield } from '../map/battlefield';
import { formatPoint } from '../map/coordinates';
import { contains } from '../map/tiles';
import type { Scenario } from '../scenario';
import { placeName, structureName } from '../landmarks';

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
      return `${groupName(event)} ${describeMarker(field, event)}`;
    case 'released':
      return `${groupName(event)} follows the built-in commander`;
    case 'catapult-ordered':
      return `${groupName(event)} ${narrateCommand(field, { ...event, action: 'catapult' })}`;
    case 'ceased-fire':
      return `${groupName(event)} ${narrateCommand(field, { ...event, action: 'cease-fire' })}`;
    case 'life-stone-placed':
      return `${allianceName(event.alliance)} puts down a life stone at ${placeName(field, event, 3)}`;
    case 'life-stone-broken':
      return `The life stone of ${allianceName(event.alliance)} is broken`;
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
    case 'statue-fell':
      return `${structureName(field, 'statue', event.statue)} falls to ${allianceName(event.alliance)}`;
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
