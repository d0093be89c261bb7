import { SWITCH_NAMES } from '../server-switches';
import type { SiegeRules } from '../../data/siege-rules';
import type { Scenario, Alliance } from '../scenario';
import { guessRanges, type StrengthRange } from '../analysis/trials';

/** What a batch of trials assumes, as sentences. */
export function describeAssumptions(
  { model, servers }: SiegeRules,
  scenario: Scenario,
  ours: number,
  { min, max }: StrengthRange,
): string[] {
  const enemies = scenario.alliances.toSpliced(ours, 1);
  const isOpen = (field: keyof Alliance, among = scenario.alliances): boolean =>
    among.some((alliance) => alliance[field] === undefined);
  const styles = [
    isOpen('attackStyle', enemies) && 'attack',
    isOpen('defenceStyle', enemies) && 'defence',
  ].filter(Boolean);
  const { potions, reactionMs, focusPercent } = guessRanges(model);
  const guesses = [
    isOpen('potions') && `${potions.join(' to ')} potions for each life`,
    isOpen('reactionMs') && `a reaction in ${reactionMs.map((ms) => ms / 1000).join(' to ')} s`,
    isOpen('focusPercent') && `${focusPercent.join(' to ')} % focus`,
  ].filter(Boolean);
  const { name } = servers.find(({ id }) => id === scenario.server) ?? servers[0]!;
  return [
    `The server's rules are ${name}${SWITCH_NAMES.some((field) => scenario[field] !== undefined) ? ', with your changes' : ''}.`,
    `The enemy deals ${min === max ? min : `${min} to ${max}`} % of its damage.`,
    styles.length > 0
      ? `The enemy tries each style of ${styles.join(' and ')} in turn.`
      : 'The enemy keeps to the styles that you set.',
    ...(guesses.length > 0
      ? [`Our guesses vary, the same for all sides: ${guesses.join(', ')}.`]
      : []),
  ];
}
