import { expect, it } from 'vitest';
import { bastide, scratchFile } from '../../test/bastide';
import { mucapOf, realNight, SECRET } from '../../test/real-night';

const night = realNight();
const parts = () => [
  scratchFile('part-001.mucap', mucapOf(night.slice(90), 90)),
  scratchFile('part-000.mucap', mucapOf(night.slice(0, 90), 0)),
];

it("tells a capture's parts on their own clock", () => {
  expect(bastide('story', ...parts(), '--json').json()).toMatchObject({
    seconds: 140,
    events: [
      { second: 20, kind: 'battle-started', late: false },
      { second: 25, kind: 'order', group: 1 },
      { second: 50, kind: 'gate-fell', gate: 5 },
      { second: 110, kind: 'crown-captured', guild: 'Rams' },
      { second: 140, kind: 'battle-ended', guild: 'Rams' },
    ],
  });
});

it('decodes them with their times, and no chat', () => {
  const { stdout } = bastide('decode', ...parts());
  expect(stdout).toContain('{"code":"B2:18","state":1,"guild":"Rams","ms":110000}');
  expect(stdout).not.toContain(SECRET);
});

it("names the captor in a room's recording", () => {
  const { events } = bastide('story', 'test/fixtures/v1-host.recording', '--json').json();
  expect(events.find(({ kind }) => kind === 'crown-captured').guild).toBe('Raiders');
});

it('refuses a file that is no capture', () => {
  expect(bastide('story', scratchFile('notes.mucap', 'Saturday'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('notes.mucap: is no capture'),
  });
});
