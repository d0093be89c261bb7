import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { median, ms, timed, type Row } from './measure';

const CITY = 'public/data/plans/thornhold.plan.json';

function commandMs(runs: number, ...words: string[]): number {
  const run = (): unknown => execFileSync('node', words, { stdio: 'ignore' });
  return median(Array.from({ length: runs }, () => timed(run).time));
}

/** Whole commands, from the start of Node to its exit. */
export function commandsBench(): Row[] {
  const bastide = (runs: number, line: string): number =>
    commandMs(runs, 'dist/cli/bastide.js', ...line.split(' '));
  const beside = `Node alone: ${ms(commandMs(7, '-e', ''))}`;
  const quick = [
    `check ${CITY}`,
    `order ${CITY}`,
    `walls ${CITY}`,
    `link ${CITY}`,
    'teleports --from 70,112',
    'lint',
  ];
  const oneRun = bastide(3, 'siege castle');
  const runs = 6 * availableParallelism();
  return [
    ...quick.map((line) => ({
      work: `bastide ${line.split(' ')[0]}`,
      measured: ms(bastide(7, line)),
      beside,
    })),
    { work: 'bastide siege castle', measured: ms(oneRun) },
    {
      work: `bastide siege castle --runs ${runs}, on ${availableParallelism()} cores`,
      measured: `${ms(bastide(1, `siege castle --runs ${runs}`) / runs)} a run`,
    },
  ];
}
