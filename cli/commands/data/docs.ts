import { loadGameData } from '../../../src/engine/data/game-data';
import { referenceMarkdown, referenceOf } from '../../../src/engine/drafts/reference';
import { readFolder } from '../../../src/engine/drafts/registry';
import { dataFolder } from '../../data-folder';
import { dataCommand, report, type DataOptions } from '../../options';

export const docsCommand = dataCommand('docs', 'print the rules reference, as Markdown').action(
  async (options: DataOptions) => {
    const read = dataFolder(options.data);
    const chapters = referenceOf((await loadGameData(read)).city, (await readFolder(read)).data);
    report(options, { chapters }, () => referenceMarkdown(chapters).split('\n'));
  },
);
