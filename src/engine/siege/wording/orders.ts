import { capitalised } from '../../words';
import { landmarkAt, placeName, structureName } from '../landmarks';
import type { Battlefield } from '../map/battlefield';
import { formatPoint } from '../map/coordinates';
import { centreOf, pointOf } from '../map/tiles';
import { partsOf, type Action, type Aim, type Command } from '../model/command';
import { KIND_THAT_FELL, type Trigger } from '../model/trigger';
import { formatClock } from '../time';
import { groupTitle } from './forces';

// The one place where commands and triggers are put into words.

const ZONE_NAMED_WITHIN = 8;

/** `label` is for a menu, and `imperative` for the player who must do it. */
export const ACTION_WORDS: Record<Action, Record<'label' | 'imperative', string>> = {
  attack: { label: 'Attack', imperative: 'attack' },
  defend: { label: 'Defend', imperative: 'defend' },
  wait: { label: 'Wait', imperative: 'wait at' },
  release: { label: 'Hand back', imperative: 'follow your marker' },
  open: { label: 'Open gate', imperative: 'open' },
  close: { label: 'Close gate', imperative: 'close' },
  catapult: { label: 'Catapult', imperative: 'fire' },
  'cease-fire': {
    label: 'Cease fire',
    imperative: 'leave the catapult',
  },
  'life-stone': {
    label: 'Life stone',
    imperative: 'put the life stone at',
  },
};

/** "attack Gate 4", "wait at 104, 96", "open Gate 2". A landmark within `range` names the place. */
export function instructionFor(field: Battlefield, command: Command, range = 1): string {
  const verb = ACTION_WORDS[command.action].imperative;
  const { gate, point, aim } = partsOf(command);
  if (aim) return `${verb} Catapult ${aim.catapult} at zone ${aim.zone}`;
  if (gate !== undefined) return `${verb} Gate ${gate}`;
  if (!point) return verb;
  const needsAt = ['attack', 'defend'].includes(command.action) && !landmarkAt(field, point, range);
  return `${verb}${needsAt ? ' at' : ''} ${placeName(field, point, range)}`;
}

/** "attack Gate 4 (93, 114)", for a player who finds the place by its coordinates. */
export function instructionWithCoordinates(field: Battlefield, command: Command): string {
  const { point, aim } = partsOf(command);
  if (aim) return `fire ${catapultName(field, aim.catapult)} at ${zoneName(field, aim)}`;
  const coordinates = point && landmarkAt(field, point) ? ` (${formatPoint(field, point)})` : '';
  return instructionFor(field, command) + coordinates;
}

/** "Catapult 1 (63, 19)". */
export function catapultName(field: Battlefield, number: number): string {
  const catapult = field.catapults?.[number - 1];
  return `Catapult ${number}${catapult ? ` (${formatPoint(field, catapult)})` : ''}`;
}

/** "zone 1 (near Gate 4)", "zone 4 (near 89, 94)". */
export function zoneName(field: Battlefield, aim: Aim): string {
  const zone = field.catapults?.[aim.catapult - 1]?.zones[aim.zone - 1];
  const place = zone && placeName(field, pointOf(centreOf(zone)), ZONE_NAMED_WITHIN);
  return `zone ${aim.zone}${place ? ` (near ${place})` : ''}`;
}

/** "Archers (group 4): attack Statue 3", "Open Gate 2". */
export function describeCommand(
  field: Battlefield,
  alliance: { groups: { name: string }[] },
  command: Command,
): string {
  const { group } = partsOf(command);
  const deed =
    command.action === 'release' ? 'follow the built-in commander' : instructionFor(field, command);
  return group === undefined ? capitalised(deed) : `${groupTitle(alliance, group)}: ${deed}`;
}

/** `full` begins a sentence: "At 6:30", "When Gate 5 falls". `short` heads a row: "6:30", "Gate 5 falls". */
export function triggerWords(
  field: Battlefield,
  when: Trigger,
  nameOf = structureName,
): { full: string; short: string } {
  switch (when.event) {
    case undefined:
      return { full: `At ${formatClock(when.second)}`, short: formatClock(when.second) };
    case 'gate-fell':
    case 'statue-fell': {
      const short = `${nameOf(field, KIND_THAT_FELL[when.event], when.id)} falls`;
      return { full: `When ${short}`, short };
    }
    case 'crown-captured': {
      const crown = placeName(field, field.crown, 0);
      return { full: `When ${crown} is first captured`, short: 'First capture' };
    }
    case 'arrived': {
      const place = when.x === undefined ? 'its marker' : placeName(field, when);
      return {
        full: `When group ${when.group} reaches ${place}`,
        short: `Group ${when.group} arrives`,
      };
    }
  }
}
