import { groupTitle } from './forces';
import { describeCommand } from './orders';
import { atOrNear, titleById, wallNear } from './places';
import type { Command } from '../model/command';
import { formatTile } from '../../city/tiles';
import { formatNumber } from '../../words';
import type { BattleEvent } from '../model/event';
import type { Battlefield } from '../map/battlefield';
import { formatPoint } from '../map/coordinates';
import { contains } from '../map/tiles';
import type { Scenario } from '../scenario';
import { placeName } from '../landmarks';

export function describeEvent(
  scenario: Pick<Scenario, 'alliances'>,
  field: Battlefield,
  event: BattleEvent,
): string {
  const allianceName = (alliance: number): string => scenario.alliances[alliance]!.name;
  const ordered = (alliance: number, command: Command): string =>
    `${allianceName(alliance)}, ${describeCommand(field, scenario.alliances[alliance]!, command)}`;
  switch (event.kind) {
    case 'order':
      return ordered(event.alliance, { ...event, action: event.order });
    case 'released':
      return ordered(event.alliance, { ...event, action: 'release' });
    case 'catapult-ordered':
      return ordered(event.alliance, { ...event, action: 'catapult' });
    case 'ceased-fire':
      return ordered(event.alliance, { ...event, action: 'cease-fire' });
    case 'life-stone-placed':
      return `${allianceName(event.alliance)} places a life stone ${atOrNear(field, event)}`;
    case 'life-stone-broken':
      return `${allianceName(event.alliance)} loses its life stone`;
    case 'first-blood':
      return `The first player dies ${atOrNear(field, event)}`;
    case 'wall-jumped': {
      const group = groupTitle(scenario.alliances[event.alliance]!, event.group);
      return `${allianceName(event.alliance)} teleports ${group} over ${wallNear(field, event)} ${atOrNear(field, event)}`;
    }
    case 'outlaw':
      return `${event.alliance === undefined ? 'A bystander' : `A player of ${allianceName(event.alliance)}`} becomes an outlaw`;
    case 'gate-opened':
      return `${allianceName(event.alliance)} opens ${titleById(field, 'gate', event.gate)}`;
    case 'gate-closed':
      return `${allianceName(event.alliance)} closes ${titleById(field, 'gate', event.gate)}`;
    case 'gate-fell':
      return `${allianceName(event.alliance)} breaks ${titleById(field, 'gate', event.gate)}`;
    case 'statue-fell':
      return `${allianceName(event.alliance)} destroys ${titleById(field, 'statue', event.statue)}`;
    case 'building-fell': {
      // The event has the building's middle, and a plan names it by its corner.
      const building = field.structures.find(({ area }) => contains(area, event))?.building;
      const place = building ? formatTile(building) : formatPoint(field, event);
      return `${allianceName(event.alliance)} destroys ${event.name} at ${place}`;
    }
    case 'town-sacked':
      return `${allianceName(event.alliance)} takes the town, after destroying buildings worth ${formatNumber(event.gold)} gold`;
    case 'crown-captured':
      return `${event.guild ?? allianceName(event.alliance)} captures ${placeName(field, field.crown, 0)}`;
    case 'battle-started':
      return event.late
        ? 'The battle had already begun when this recording started'
        : 'The battle begins';
    case 'battle-ended':
      if (event.guild === '') return 'The battle ends, and nobody owns the castle';
      return `${event.guild ?? allianceName(event.alliance)} wins`;
  }
}
