import { expect, test } from 'vitest';
import { hostSetup } from '../../../../../test/live';
import { example } from '../../../../../test/siege';
import { readMessage, writeMessage } from './messages';

test("a besieged city's battlefield reaches a guest whole", async () => {
  const { welcome } = await hostSetup(await example('thornhold'));
  const { field } = readMessage(writeMessage(welcome));
  expect(field.isCity).toBe(true);
  expect(field.structures).toMatchObject(JSON.parse(JSON.stringify(welcome.field.structures)));
});
