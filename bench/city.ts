import type { Edit } from '../src/engine/city/edit';
import { fixesFor } from '../src/engine/city/fixes';
import { readPlanLink, writePlanLink } from '../src/engine/city/link/plan-link';
import { checklistRowsOf } from '../src/engine/city/order/checklist';
import { buildOrder } from '../src/engine/city/order/order';
import { outcomeOfEdit } from '../src/engine/city/outcome';
import { paletteOf } from '../src/engine/city/palette';
import type { Plan, Progress } from '../src/engine/city/plan';
import { verdictOf } from '../src/engine/city/verdict';
import { shortestRing } from '../src/engine/city/walls/ring';
import { wallReport } from '../src/engine/city/walls/seal';
import { at, examples, planOf } from '../test/city';
import { cityRules as rules } from '../test/data';
import { fullCity } from '../test/random-city';
import { medianMs, ms, type Row } from './measure';

function checklist(plan: Plan, progress: Progress = {}): void {
  const order = buildOrder(rules, plan, progress);
  if (!order.reachable) throw new Error(order.message);
  checklistRowsOf(rules, plan, order, progress, '2027-01-31');
}

function ring(plan: Plan): void {
  const result = shortestRing(rules, plan);
  if (!result.fits) throw new Error(result.message);
}

function ghost(plan: Plan): void {
  const edit: Edit = { kind: 'move', indexes: [1], dx: 9, dz: 9 };
  fixesFor(rules, plan, outcomeOfEdit(rules, plan, edit));
}

function link(plan: Plan): void {
  readPlanLink(rules, writePlanLink(rules, 'https://example.org/', plan));
}

function everything(plan: Plan): void {
  for (const work of [verdictOf, paletteOf, wallReport, shortestRing, buildOrder])
    work(rules, plan);
  ghost(plan);
  link(plan);
}

/** The most buildings that a file may hold, of every type, on a square of this side. */
function oversized(side: number): Plan {
  const buildings = Array.from({ length: 5000 }, (_, index) => {
    const { id } = rules.buildings[index % rules.buildings.length]!;
    return at(
      id,
      ((index * 7919) % side) - (side >> 1),
      ((index * 104_729) % (side - 1)) - (side >> 1),
    );
  });
  return planOf(5, buildings);
}

export async function cityBench(): Promise<Row[]> {
  const [full, other] = [fullCity(1), fullCity(2)];
  // A scattered city touches the radius, so the ring goes round the example that fills its land.
  const citadel = examples.find(({ cityRank }) => cityRank === 5)!;
  const [heap, spread] = [oversized(12), oversized(20_000)];
  const row = (work: string, runs: number, job: () => unknown, target?: string): Row => ({
    work,
    measured: ms(medianMs(runs, job)),
    target,
  });
  return [
    row('Verdict, full rank 5 city', 300, () => verdictOf(rules, full), '1 ms'),
    row('Ghost check with its fixes, full rank 5 city', 100, () => ghost(full)),
    row('Build order from nothing, full rank 5 city', 20, () => checklist(full), '50 ms'),
    row(
      'Build order from another full city',
      20,
      () => checklist(full, { standing: other }),
      '50 ms',
    ),
    row('Shortest ring, rank 5 example', 20, () => ring(citadel), '50 ms'),
    row('Seal and access check, full rank 5 city', 100, () => wallReport(rules, full)),
    row('Link written and read, full rank 5 city', 20, () => link(full)),
    row('All of these on 5,000 buildings in a heap', 3, () => everything(heap)),
    row('All of these on 5,000 buildings far apart', 3, () => everything(spread)),
  ];
}
