import { usualGroup } from '../../rough-numbers';
import { sizeOf, type Group } from '../../model/forces';
import type { GameData } from '../../../data/game-data';
import { groupBy, lowestBy, sumOf } from '../../../lists';
import { clamp } from '../../../numbers';
import type { MarkerView, SiegeView } from '../../model/view';
import { minutesOf } from '../../sim/create';
import { Side } from '../../sides';
import type { Battlefield } from '../../map/battlefield';
import type { Structure } from '../../model/structure';
import {
  distanceBetween,
  nearestTileOf,
  pointOf,
  tileAt,
  tileOf,
  type Point,
  type Tile,
} from '../../map/tiles';
import { MOST_MINUTES } from '../../model/fields';
import type { Alliance, Scenario, ScriptLine } from '../../scenario';
import { formatClock } from '../../time';
import { settingOf } from '../../upgrades';
import { inferredDefender } from './inference';
import type { FeedMoment } from './playback';
import type { FeedSetup } from './feed-setup';

/** For a side of which the feed tells nothing. */
const ASSUMED_GROUP_SIZE = 30;
/** So many characters of a name leave room for what is added, within a name's limit of bytes. */
const KEPT_CHARACTERS = 22;

/** A scenario that begins at a moment of a feed. Whatever the feed did not show is named as assumed. */
export function scenarioFromMoment(
  data: GameData,
  setup: FeedSetup,
  { view, feed }: FeedMoment,
): Scenario {
  const { scenario, field } = setup;
  const onMap = (point: Point): Point => pointOf(nearestTileOf(field.bounds, tileOf(point)));
  const defender = view.alliances
    ? view.alliances.findIndex(({ side }) => side === Side.Defence)
    : (inferredDefender(setup, feed) ?? Number(setup.alliance === 0));
  const openings = openGatesIn(field, view).map(({ id }): ScriptLine => ({
    when: { second: 0 },
    action: 'open',
    gate: id,
  }));
  const alliances = alliancesSeen(data, setup, view).map((alliance, index): Alliance => {
    const orders = view.markers
      .filter((marker) => marker.alliance === index && !marker.builtIn)
      .map(({ group, order, ...at }) => ({
        when: { second: 0 },
        action: order,
        group,
        ...onMap(at),
      }));
    return {
      ...alliance,
      groups: alliance.groups.map((group) => ({
        ...group,
        start: group.start && onMap(group.start),
      })),
      script:
        index === defender
          ? { attacking: [], defending: [...openings, ...orders] }
          : { attacking: orders, defending: [] },
    };
  });
  // A real feed's clock starts before its battle.
  const fought = view.second - (setup.role ? 0 : (feed.begunAt ?? 0));
  const minutesLeft = Math.ceil(minutesOf({ data }, scenario) - fought / 60);
  const structures = field.structures.flatMap(({ kind, id }, index) => {
    if (kind !== 'gate' && kind !== 'statue') return [];
    const { standing } = view.structures[index]!;
    return { ...settingOf(scenario.structures, kind, id), destroyed: standing === false };
  });
  return {
    ...scenario,
    name: `${shortened(scenario.name)}, from ${formatClock(view.second)}${view.alliances ? '' : ' (enemy assumed)'}`,
    minutes: clamp(setup.role ? minutesLeft : (feed.minutesLeft ?? minutesLeft), 1, MOST_MINUTES),
    structures,
    alliances: alliances.toSorted(
      (a, b) => Number(b === alliances[defender]) - Number(a === alliances[defender]),
    ),
  };
}

export function openGatesIn({ structures }: Battlefield, view: SiegeView): Structure[] {
  return structures.filter(({ kind }, index) => {
    const { open, standing } = view.structures[index]!;
    return kind === 'gate' && open && standing !== false;
  });
}

function alliancesSeen(data: GameData, setup: FeedSetup, view: SiegeView): Alliance[] {
  const { alliances } = setup.scenario;
  if (view.alliances) {
    return alliances.map((alliance, index) => ({
      ...alliance,
      groups: alliance.groups.map((group, slot) => ({
        ...group,
        start: view.alliances![index]!.groups[slot]?.knot,
      })),
    }));
  }
  // The host knows every side's groups, even before the first full view.
  if (setup.role?.rank === 'host') return alliances;
  const ours = ownGroups(data, setup, view);
  const mirror = ours.map((group, slot) => ({
    ...group,
    name: `Assumed ${slot + 1}`,
    start: undefined,
  }));
  return alliances.map((alliance, index) =>
    index === setup.alliance
      ? { ...alliance, groups: ours }
      : { ...alliance, name: `${shortened(alliance.name)} (assumed)`, groups: mirror },
  );
}

/** Dots have no identity, so each is taken to belong to the group whose marker is nearest. */
function ownGroups(data: GameData, setup: FeedSetup, { players, markers }: SiegeView): Group[] {
  const dots = Array.from(players.x, (x, row) => tileAt(x, players.y[row]!));
  const nearest = (dot: Tile): MarkerView | undefined =>
    lowestBy(markers, (marker) => distanceBetween(dot, tileOf(marker)));
  const crowds = groupBy(dots, (dot) => nearest(dot)?.group ?? 1);
  const known = setup.scenario.alliances[setup.alliance]?.groups ?? [];
  // Two groups on one marker stand in one crowd.
  const crowdOf = (slot: number): Tile[] | undefined => {
    const marker = markers.find(({ group }) => group === slot + 1);
    return crowds.get(marker ? nearest(tileOf(marker))!.group : slot + 1);
  };
  const groups = known.map((group, slot) => ({
    ...(setup.role ? group : usualGroup(data, group.name, crowds.get(slot + 1)?.length ?? 0)),
    start: middleOf(crowdOf(slot)),
  }));
  const used = groups.slice(0, groups.findLastIndex((group) => sizeOf(group) > 0) + 1);
  return used.length > 0 ? used : [usualGroup(data, 'Assumed', ASSUMED_GROUP_SIZE)];
}

/** One of the dots themselves, since their mean may lie across a wall from all of them. */
function middleOf(dots: Tile[] = []): Point | undefined {
  const middle = lowestBy(dots, (dot) => sumOf(dots, (other) => distanceBetween(dot, other)));
  return middle === undefined ? undefined : pointOf(middle);
}

function shortened(name: string): string {
  return Array.from(name).slice(0, KEPT_CHARACTERS).join('');
}
