import { loadGameData } from '../../../src/engine/data/game-data';
import { referenceMarkdown, referenceOf } from '../../../src/engine/drafts/rules-reference/full';
import { readFolder } from '../../../src/engine/drafts/registry';
import { shortReference } from '../../../src/engine/drafts/rules-reference/short';
import { dataFolder } from '../../data-folder';
import { dataCommand, report, type DataOptions } from '../../options';

export const docsCommand = dataCommand('docs', 'print the rules reference, as Markdown')
  .option('--full', "add the field names and the siege's tables of values, as --json does")
  .action(async (options: DataOptions & { full?: boolean }) => {
    const read = dataFolder(options.data);
    const { city } = await loadGameData(read);
    const { data } = await readFolder(read);
    const chapters = referenceOf(city, data);
    report(options, { chapters }, () =>
      (options.full ? referenceMarkdown(chapters) : shortReference(city, data)).split('\n'),
    );
  });
