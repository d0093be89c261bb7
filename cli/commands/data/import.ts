import { existsSync } from 'node:fs';
import { cp, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { loadCityRules } from '../../../src/engine/data/city-rules';
import { differencesBetween } from '../../../src/engine/drafts/diff';
import { changedFiles } from '../../../src/engine/drafts/export-files';
import { errorsIn } from '../../../src/engine/drafts/lint/finding';
import { lint } from '../../../src/engine/drafts/lint/lint';
import { notesOf } from '../../../src/engine/drafts/notes';
import { CITY, readFolder } from '../../../src/engine/drafts/registry';
import { importRulesPage } from '../../../src/engine/drafts/rules-page/import';
import { PAGE_MEGABYTES } from '../../../src/engine/drafts/rules-page/lines';
import { InputError } from '../../../src/engine/input-error';
import { countOf } from '../../../src/engine/words';
import { APP_FOLDER, readText } from '../../files';
import { systemCause } from '../../../server/system-cause';
import { dataFolder } from '../../data-folder';
import { dataCommand, EXIT_PROBLEMS, report, type DataOptions } from '../../options';
import { findingForScripts, findingLine } from './lint';

interface ImportOptions extends DataOptions {
  out: string;
}

export const importCommand = dataCommand('import', "make a data folder from the game's rules page")
  .argument('<page>', 'the page, as Markdown or as copied from a browser')
  .requiredOption(
    '--out <dir>',
    'the folder to write. If it holds game data, only its city rules change',
  )
  .action(async (page: string, options: ImportOptions) => {
    const { out } = options;
    const isUpdate = CITY.tables.every(({ file }) => existsSync(join(out, file)));
    const source = options.data ?? (isUpdate ? out : join(APP_FOLDER, 'data'));
    const folder = await readFolder(dataFolder(source));
    const rules = await loadCityRules(dataFolder(source));
    const imported = importRulesPage(rules, page, await readText(page, PAGE_MEGABYTES));
    const data = { ...folder.data, ...imported.data };

    const texts = { ...folder.texts, ...changedFiles(folder, data) };
    try {
      if (resolve(source) !== resolve(out))
        await cp(source, out, { recursive: true, force: false });
      for (const { file } of CITY.tables) await writeFile(join(out, file), texts[file]!);
    } catch (error) {
      throw new InputError(out, `cannot be written (${systemCause(error)})`);
    }

    const { unread, remarks } = imported;
    const changes = notesOf(data, differencesBetween(folder.data, data)).map(
      ({ table, text }) => `${table}: ${text}`,
    );
    const errors = errorsIn(await lint(data));
    report(options, { changes, unread, remarks, findings: errors.map(findingForScripts) }, () => [
      ...changes,
      ...remarks,
      ...unread.map(
        ({ number, text }) => `Line ${number} was not understood: ${text.slice(0, 200)}`,
      ),
      ...errors.map(findingLine),
      `Wrote ${out}, with ${countOf(changes.length, 'change')}.`,
    ]);
    if (unread.length + errors.length > 0) process.exitCode = EXIT_PROBLEMS;
  });
