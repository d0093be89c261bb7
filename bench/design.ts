import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { goldOf } from '../src/engine/city/verdict';
import type { Plan } from '../src/engine/city/plan';
import type { Rating } from '../src/engine/defence/rating';
import { intervalInWords } from '../src/engine/defence/wording';
import { listOfPlan } from '../src/engine/design/request';
import { thornhold } from '../test/city';
import { cityRules } from '../test/data';
import { designScreenRows } from './design-screen';
import { ms, timed, type Row } from './measure';

/** Far from any seed that a search uses. */
const FRESH_SEED = 5_000_000;
const SEARCH_SEEDS = [11, 12, 13];

function bastide(line: string): unknown {
  const words = ['dist/cli/bastide.js', ...line.split(' '), '--json'];
  return JSON.parse(execFileSync('node', words, { encoding: 'utf8' }));
}

function rate(plan: Plan, battles: number): Rating {
  const folder = mkdtempSync(join(tmpdir(), 'bastide-'));
  try {
    const file = join(folder, 'city.json');
    writeFileSync(file, JSON.stringify(plan));
    return bastide(`defence ${file} --seed ${FRESH_SEED} --battles ${battles}`) as Rating;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Thornhold beside the first design for its rank, its gold and its whole town. */
export async function designBench(): Promise<Row[]> {
  const wants = Object.entries(listOfPlan(cityRules, thornhold)).map((item) => item.join('='));
  const request = `--rank 3 --hall 3 --budget ${goldOf(cityRules, thornhold)} --want ${wants.join()}`;
  const own = rate(thornhold, 64);
  const designed = SEARCH_SEEDS.map((seed): Row => {
    const { time, result } = timed(() => bastide(`design ${request} --battles 100 --seed ${seed}`));
    const [{ plan, missing }] = (result as { designs: [{ plan: Plan; missing: [] }] }).designs;
    if (missing.length > 0) throw new Error("The design lacks some of Thornhold's town");
    const rating = rate(plan, 32);
    return {
      work: `Attackers held by a design with Thornhold's rank, gold and town, seed ${seed}`,
      measured: `${rating.holds} (${intervalInWords(rating)}), or ${(rating.holds / own.holds).toFixed(1)} times; found in ${ms(time)}`,
      beside: `Thornhold: ${own.holds} (${intervalInWords(own)})`,
      target: '1.5 times, in 10 s',
    };
  });
  const first = timed(() => rate(thornhold, 4));
  return [
    ...(await designScreenRows()),
    ...designed,
    { work: 'bastide defence, first round', measured: ms(first.time), target: '3 s' },
  ];
}
