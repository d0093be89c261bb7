import type { MeanEstimate } from '../../search/estimate';
import { countOf, signed } from '../../words';
import type { Advice } from '../advice/advise';
import type { Diagnosis } from '../advice/diagnose';
import type { Idea } from '../advice/idea';
import type { Gain, PlanResult } from '../advice/paired';
import { formatChance } from '../analysis/odds';
import { SCRIPT_PARTS, type Alliance } from '../scenario';

export const NO_LEADER_YET = 'No plan has beaten yours so far.';
export const NOT_CHECKED_YET =
  'This plan is not checked in new battles, so it may have been lucky.';

/** "Wins +22 points (+8 to +36). Progress +0.11 (+0.05 to +0.17)." */
export function describeGain({ wins, progress, isClear }: Gain): string {
  const points = (share: number): string => signed(Math.round(100 * share));
  const score = (value: number): string =>
    `${value <= -0.005 ? '−' : '+'}${Math.abs(value).toFixed(2)}`;
  const error = ({ low, high }: MeanEstimate, format: typeof points): string =>
    low === high ? '' : ` (${format(low)} to ${format(high)})`;
  const isWorse = progress.high < 0;
  return [
    wins.low === 0 && wins.high === 0
      ? 'Wins as often.'
      : `Wins ${points(wins.mean)} points${error(wins, points)}.`,
    `Progress ${score(progress.mean)}${error(progress, score)}.`,
    ...(isClear ? [] : [isWorse ? 'That is worse.' : 'That may be chance.']),
  ].join(' ');
}

/** A sentence for each idea, and one more if the plan does away with orders that the user wrote. */
export function describePlan(ideas: Idea[], { script }: Alliance): string[] {
  const lost = SCRIPT_PARTS.filter(
    (part) => script[part].length > 0 && ideas.some(({ replaces }) => replaces?.includes(part)),
  );
  const warning = lost.length > 0 ? [`This replaces your ${lost.join(' and ')} phases.`] : [];
  return [...ideas.map(({ words }) => `${words}.`), ...warning];
}

export function describePlanResult({ wins, progress }: PlanResult): string {
  return `wins ${formatChance(wins.share)}, progress ${progress.mean.toFixed(2)}, in ${countOf(wins.runs, 'new battle')}`;
}

export function verdictOn({ before, plans }: Advice): string {
  const clear = plans.filter(({ gain }) => gain.isClear).length;
  const yours = `Yours ${describePlanResult(before)}.`;
  return clear > 0
    ? `${countOf(clear, 'plan does', 'plans do')} better. ${yours}`
    : `Keep yours: no plan did clearly better. ${yours}`;
}

export function describeLosses({ before: { wins } }: Diagnosis): string {
  const lost = wins.runs - wins.count;
  return `We lose ${lost === 0 ? 'none' : lost} of ${countOf(wins.runs, 'run')}.`;
}

export function verdictOnRemedies({ remedies }: Diagnosis): string {
  const best = remedies.find(({ gain }) => gain.isClear);
  return best ? `What helps most: ${best.name.toLowerCase()}.` : 'No single change clearly helps.';
}
