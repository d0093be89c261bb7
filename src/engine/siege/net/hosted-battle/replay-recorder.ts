import type { Report } from '../../model/report';
import type { Message, MessageOf } from '../live/messages';
import { scenarioAsKnown } from '../live/room-state';
import { fullView } from '../../sim/full-view';
import type { Battle } from '../../sim/battle';
import { tickOf } from '../../sim/state';
import type { Group } from '../../model/forces';
import type { Scenario } from '../../scenario';
import { MS_PER_TICK, secondOf, TICKS_PER_SECOND } from '../../time';
import { messageEntry, type Chunk } from '../recording/chunk';
import { FeedLog } from '../recording/feed-log';
import { joinHistory, NO_HISTORY, type History } from '../../model/history';

export const TRAIL_SECONDS = 2;

/** Views are a second apart, or further in a battle that would hold more positions than this. */
const MOST_POSITIONS = 6_000_000;
/** They begin a second apart all the same, since a host may end a long battle early. */
const OPENING_POSITIONS = 1_000_000;
/** What the rest of a view takes up, counted in players' positions. */
const POSITIONS_FOR = { structure: 5, view: 200 };

/** Records a battle while it is fought, as every player may see it afterwards. */
export class ReplayRecorder {
  private log = new FeedLog();
  private untold = NO_HISTORY;

  begin(battle: Battle, welcome: MessageOf<'welcome'>): void {
    this.record(battle, { ...welcome, scenario: scenarioAsSeen(welcome.scenario) });
  }

  /** Call after each tick, with what it brought. */
  follow(battle: Battle, news: History): void {
    this.untold = joinHistory(this.untold, news);
    if (isViewDue(battle)) this.recordView(battle);
  }

  finish(battle: Battle, report: Report): void {
    this.recordView(battle);
    this.record(battle, { type: 'ended', report });
  }

  /** All that has been recorded since the last call. */
  takeChunks(battle: Battle): Chunk[] {
    this.recordHistory(battle);
    const chunks = this.log.chunksFrom(0);
    this.log = new FeedLog();
    return chunks;
  }

  private recordView(battle: Battle): void {
    this.recordHistory(battle);
    this.record(battle, { type: 'view', view: fullView(battle, TRAIL_SECONDS) });
  }

  private recordHistory(battle: Battle): void {
    const { events, strengths } = this.untold;
    if (events.length + strengths.length === 0) return;
    this.record(battle, { type: 'history', whole: false, events, strengths });
    this.untold = NO_HISTORY;
  }

  private record({ state }: Battle, message: Message): void {
    this.log.append(messageEntry(tickOf(state) * MS_PER_TICK, message));
  }
}

/** Never on the last tick: `finish` records that view. */
function isViewDue({ state, allianceOf, arena, scenario, endTick }: Battle): boolean {
  const tick = tickOf(state);
  if (tick % TICKS_PER_SECOND !== 0 || tick === endTick) return false;
  const { structure, view } = POSITIONS_FOR;
  const positions = allianceOf.length + structure * arena.field.structures.length + view;
  const second = secondOf(tick);
  const gap = Math.min(
    (positions * scenario.minutes! * 60) / MOST_POSITIONS,
    (positions * second) / OPENING_POSITIONS,
  );
  return second % Math.max(Math.ceil(gap), 1) === 0;
}

/** What an outsider knows, and who took the field. How the groups were set up stays private. */
function scenarioAsSeen(scenario: Scenario): Scenario {
  const known = scenarioAsKnown(scenario, -1);
  const asSeen = ({ name, members, areaSkill, pets }: Group): Group => ({
    name,
    members: members
      .filter(({ absent }) => !absent)
      .map((member) => ({ class: member.class, count: member.count })),
    areaSkill,
    pets,
    strength: 100,
  });
  const alliances = known.alliances.map((alliance, index) => ({
    ...alliance,
    groups: scenario.alliances[index]!.groups.map(asSeen),
  }));
  return { ...known, alliances, bystanders: scenario.bystanders };
}
