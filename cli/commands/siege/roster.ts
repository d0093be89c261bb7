import { nameById } from '../../../src/engine/lists';
import { readRosterFile } from '../../../src/engine/siege/roster/read-roster';
import { rosterKind } from '../../../src/engine/siege/roster/roster';
import { loadVocabulary } from '../../../src/engine/siege/roster/vocabulary';
import { countOf } from '../../../src/engine/words';
import { dataFolder } from '../../data-folder';
import { readBytes } from '../../files';
import { dataCommand, report, warn, type DataOptions } from '../../options';

export const rosterCommand = dataCommand('roster', "read a guild's list of players")
  .argument('<file>', 'chat text, names, CSV, .xlsx or a Raid-Helper export')
  .action(async (file: string, options: DataOptions) => {
    const vocabulary = await loadVocabulary(dataFolder(options.data));
    const bytes = await readBytes(file, rosterKind.megabytes);
    const { players, leftOut, remarks } = await readRosterFile(vocabulary, file, bytes);
    for (const remark of remarks) warn(`${file}: ${remark}`);
    const width = Math.max(0, ...players.map(({ name }) => name.length));
    const unclear = players.filter((player) => player.class === null).length;
    const named = players.map(({ name, class: id, note }) => ({ name, class: id, note }));
    report(options, { players: named, leftOut }, () => [
      ...players.map(({ name, class: id, party, note }) =>
        [
          name.padEnd(width),
          id ? nameById(vocabulary.classes, id) : '?',
          party,
          note && `(${note})`,
        ]
          .filter(Boolean)
          .join('  '),
      ),
      `${countOf(players.length, 'player')}${unclear > 0 ? `, ${unclear} without a clear class` : ''}.`,
      ...leftOut.map(({ name, why }) => `Left out: ${name} (${why})`),
    ]);
  });
