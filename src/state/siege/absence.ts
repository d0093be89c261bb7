import { scenarioOfTrial } from '../../engine/siege/analysis/trials';
import { withNobodyAbsent } from '../../engine/siege/roster/seating';
import { plannedTrials, startJob, useOdds } from './odds';
import type { OddsQuestion } from '../../engine/siege/advice/paired';

/** Fights each trial twice: with everyone, and without those who are absent. */
export function weighAbsence(question: OddsQuestion): void {
  const { data, scenario, ours } = question;
  const alliance = scenario.alliances[ours]!;
  const groups = withNobodyAbsent(alliance.groups, data.combat.partySize);
  const whole = { ...scenario, alliances: scenario.alliances.with(ours, { ...alliance, groups }) };
  const battles = plannedTrials(question).flatMap((trial) =>
    [whole, scenario].map((version) => scenarioOfTrial(version, ours, trial)),
  );
  startJob(question, 'absence', battles.length, (pool, advance) =>
    pool.fight(battles, (all) => {
      const without = all.filter((_, run) => run % 2 === 1);
      const withAll = all.filter((_, run) => run % 2 === 0).slice(0, without.length);
      useOdds.setState({ absence: { ...question, withAll, without } });
      advance(all.length);
    }),
  );
}
