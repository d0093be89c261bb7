import { expect, test } from 'vitest';
import { bastide, scratchFile } from '../../../test/bastide';
import { workbookOf } from '../../../test/workbook';

test('bastide roster reads a workbook, and names the line of a list that it cannot read', () => {
  const rows = [['Name', 'Class'], ['Axe', 'BK'], ['Bolt'], ['Cure', 'Bench']];
  expect(bastide('roster', scratchFile('guild.xlsx', workbookOf(rows)), '--json').json()).toEqual({
    players: [
      { name: 'Axe', class: 'knight' },
      { name: 'Bolt', class: null },
    ],
    leftOut: [{ name: 'Cure', why: 'on the bench' }],
  });
  expect(bastide('roster', scratchFile('guild.txt', 'Axe - BK\n\0'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('guild.txt: line 2: '),
  });
});
