import type { Upgrade } from '../../data/siege-schema';
import { groupBy } from '../../lists';
import { totalOf } from '../bill';
import { isTarget, type Target } from '../landmarks';
import type { Price } from '../model/fields';
import type { StructureSetting } from '../scenario';
import { settingOf, UPGRADE_STATS, upgradeTrack } from '../upgrades';
import { formatPrice } from '../wording/prices';
import type { PlanSetting } from './plan-setting';
import type { Idea } from './idea';

type Stat = Upgrade['stat'];

/** Stats in one list rise together, and the next list gets what money is left. */
const PRIORITIES: Stat[][][] = [
  [['life'], ['defence', 'regen']],
  [['defence'], ['life', 'regen']],
  [UPGRADE_STATS],
];

/** Ways to spend the budget, on top of what is bought: each puts some structures and stats first. */
export function upgradeIdeas(setting: PlanSetting, budget: Price): Idea[] {
  const { field, gatesOnTheWay } = setting;
  const targets = field.structures.filter(isTarget);
  const rows = [...groupBy(targets, ({ kind, wall }) => wall ?? kind).values()];
  const statues = targets.filter(({ kind }) => kind === 'statue').map((statue) => [statue]);
  const ideas = PRIORITIES.flatMap((priority) =>
    [...rows, gatesOnTheWay, ...statues].flatMap(
      (first) => spend(setting, budget, [first, targets], priority) ?? [],
    ),
  );
  return ideas.filter((idea) => idea === ideas.find(({ words }) => words === idea.words));
}

function spend(
  { data, field, scenario }: PlanSetting,
  budget: Price,
  inTurn: Target[][],
  priority: Stat[][],
): Idea | undefined {
  const targets = field.structures.filter(isTarget);
  const before = targets.map(({ kind, id }) => settingOf(scenario.structures, kind, id));
  const after = before.map((setting) => ({ ...setting }));
  let spent = totalOf([]);
  const buy = (setting: StructureSetting, stat: Stat): boolean => {
    const level = upgradeTrack(data, setting.kind, stat)[setting[stat] + 1];
    const total = level && !setting.destroyed && totalOf([spent, level]);
    if (!total || total.zen > budget.zen || total.jewels > budget.jewels) return false;
    spent = total;
    setting[stat]++;
    return true;
  };
  for (const row of inTurn) {
    const settings = row.map((target) => after[targets.indexOf(target)]!);
    for (const stats of priority) {
      let bought = [true];
      while (bought.includes(true))
        bought = stats.flatMap((stat) => settings.map((setting) => buy(setting, stat)));
    }
  }
  const purchases = targets.flatMap(({ name }, index) => {
    const raised = UPGRADE_STATS.filter((stat) => after[index]![stat] > before[index]![stat]);
    const levels = raised.map((stat) => `${stat} ${after[index]![stat]}`).join(', ');
    return levels ? `${name} to ${levels}` : [];
  });
  if (purchases.length === 0) return undefined;
  return {
    topic: 'upgrades',
    words: `Raise ${purchases.join('; ')}. That costs ${formatPrice(spent)}`,
    structures: after.filter((one) => one.destroyed || UPGRADE_STATS.some((stat) => one[stat] > 0)),
  };
}
