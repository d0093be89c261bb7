import { expect, test } from 'vitest';
import { bastide, scratchFile } from '../../../test/bastide';

const BRIEFLY = ['skirmish', '--minutes', '2'];

test('bastide advise gives the same answer twice, as a scenario that can be fought', () => {
  const advise = (form) => bastide('advise', ...BRIEFLY, '--battles', '60', form);
  const { scenario, before, after, advised } = advise('--json').json();
  expect(after.progress.mean).toBeGreaterThanOrEqual(before.progress.mean);
  expect([1, 2, 3]).toContain(advised.length);
  const saved = advise('--take').stdout;
  expect(JSON.parse(saved)).toEqual(scenario);
  expect(bastide('siege', scratchFile('advised.json', saved), '--json').json().seconds).toBe(120);
});

test('bastide advise refuses a budget that buys nothing', () => {
  expect(bastide('advise', ...BRIEFLY, '--zen', '5').stderr).toContain('buys no further upgrade');
});

test('bastide why says where the attack stalls', () => {
  expect(bastide('why', ...BRIEFLY, '--runs', '2').stdout).toMatch(/Our attack stalls at Gate \d/);
});
