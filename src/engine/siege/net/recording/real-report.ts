import { sumOf } from '../../../lists';
import { isTarget, type Target } from '../../landmarks';
import type { BattleEvent } from '../../model/event';
import { Side } from '../../sides';
import { structureTitle } from '../../wording/places';
import type { Playback } from './playback';
import type { Stay, Whereabouts } from './whereabouts';

export interface Fate {
  target: Target;
  /** "Gate 5 (outer wall, centre)". */
  title: string;
  /** `unknown` for a player who gets no list of the standing: an open gate may have fallen. */
  end: 'fell' | 'stood' | 'fell-before' | 'unknown';
  fellAt?: number;
}

/** What a real game's feed told of its last battle. Times are on the recording's clock. */
export interface RealReport extends Pick<Whereabouts, 'bestCrownMs'> {
  /** Undefined if the game never told of its crown, as in a room without a tap. */
  crownOpen?: Whereabouts['crownOpen'];
  /** The battle's start or, if `isLate`, the feed's first sign of it. */
  from: number;
  to: number;
  isLate: boolean;
  isOver: boolean;
  defendedFirst: boolean;
  owner?: string;
  fates: Fate[];
  captures: { second: number; guild?: string }[];
  /** Where our dots were, in the order in which they came there. */
  stays: (Stay & { share: number })[];
}

export function realReportOf(playback: Playback): RealReport {
  const { setup, events, latestFeed, realNews, knownMs, story } = playback;
  const start = events.items.findLastIndex(({ kind }) => kind === 'battle-started');
  const told = events.items.slice(Math.max(start, 0));
  const end = told.find(({ kind }) => kind === 'battle-ended');
  const guildOf = (event: BattleEvent): string | undefined =>
    (event.kind === 'crown-captured' || event.kind === 'battle-ended' ? event.guild : undefined) ??
    setup.scenario.alliances[event.alliance ?? -1]?.name;
  const fates = setup.field.structures.flatMap((target, place): Fate[] => {
    if (!isTarget(target)) return [];
    const title = structureTitle(setup.field, target);
    const fellAt = told.find((event) => isFallOf(target, event))?.second;
    if (fellAt !== undefined) return [{ target, title, end: 'fell', fellAt }];
    const { standing, open } = latestFeed.structures[place]!;
    if (standing === false) return [{ target, title, end: 'fell-before' }];
    return [{ target, title, end: standing || open === false ? 'stood' : 'unknown' }];
  });
  const { stays, crownOpen, bestCrownMs } = story.whereabouts;
  const total = sumOf(stays, ({ playerSeconds }) => playerSeconds);
  return {
    from: start < 0 ? 0 : told[0]!.second,
    to: end?.second ?? Math.floor(knownMs / 1000),
    isLate: realNews?.isClockLate ?? latestFeed.joinedLate ?? true,
    isOver: end !== undefined,
    defendedFirst: setup.isReal ? setup.alliance === 0 : story.firstSide === Side.Defence,
    owner: (end && guildOf(end)) ?? latestFeed.owner,
    fates,
    captures: told.flatMap((event) =>
      event.kind === 'crown-captured' ? [{ second: event.second, guild: guildOf(event) }] : [],
    ),
    stays: stays
      .filter(({ playerSeconds }) => playerSeconds > 0)
      .map((stay) => ({ ...stay, share: stay.playerSeconds / total }))
      .toSorted((a, b) => a.firstAt! - b.firstAt!),
    crownOpen: latestFeed.crownState === undefined ? undefined : { ...crownOpen },
    bestCrownMs,
  };
}

function isFallOf({ kind, id }: Target, event: BattleEvent): boolean {
  if (event.kind === 'gate-fell') return kind === 'gate' && event.gate === id;
  return event.kind === 'statue-fell' && kind === 'statue' && event.statue === id;
}
