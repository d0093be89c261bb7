import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { bastideWith, scratchFile } from '../test/bastide';

/** Sends the command a real SIGINT as it starts that battle, however slow the machine is. */
function stoppedAt(battle, line) {
  const finger = scratchFile(
    'finger.mjs',
    `import { isMainThread, Worker } from 'node:worker_threads';
    const { postMessage } = Worker.prototype;
    let started = 0;
    Worker.prototype.postMessage = function (errand) {
      if (isMainThread && ++started === ${battle}) process.kill(process.pid, 'SIGINT');
      postMessage.call(this, errand);
    };`,
  );
  const env = { ...process.env, NODE_OPTIONS: `--import ${pathToFileURL(finger).href}` };
  const run = bastideWith({ env }, ...line.split(' '));
  expect([run.status, run.stderr]).toEqual([130, 'Stopped early. This is the best so far.\n']);
  return run;
}

test('advise prints its leader, and the scenario that has it', () => {
  const advise = 'advise skirmish --minutes 2 --battles 20000';
  const { unchecked, scenario } = stoppedAt(20, `${advise} --json`).json();
  expect(unchecked).not.toEqual([]);
  expect(JSON.parse(stoppedAt(20, `${advise} --take`).stdout)).toEqual(scenario);
  expect(stoppedAt(1, advise).stdout).toBe('No plan has beaten yours so far.\n');
});

test('defence prints the rating that it has, and compares with none that it lacks', () => {
  const plan = 'public/data/plans/thornhold.plan.json';
  const { stdout } = stoppedAt(6, `defence ${plan} --beside ${plan} --battles 1000`);
  expect(stdout).toMatch(/^Thornhold holds against [^]+^Thornhold is not rated yet/m);
  expect(stdout).not.toContain('tell the two apart');
});

test('design prints the cities that it has laid out', () => {
  expect(stoppedAt(1, 'design --rank 2 --battles 12').stdout).toMatch(
    /^1\. Not rated yet, for [\d,]+ gold\.[^]+http:/,
  );
});

test('sweep prints its points, and does not say that the range has no answer', () => {
  const { points, verdict } = stoppedAt(
    4,
    'sweep upgrades.json/*/value 0.01 10 --measure time-to-breach:skirmish --runs 3 --minutes 3 --target 170 --json',
  ).json();
  expect(points).toHaveLength(1);
  expect(verdict).toMatch(/^1 value tried\. Best so far: /);
});
