import { errorsIn, formatPath, type LintFinding } from '../../../src/engine/drafts/lint/finding';
import { lint } from '../../../src/engine/drafts/lint/lint';
import { readFolder } from '../../../src/engine/drafts/registry';
import { countOf } from '../../../src/engine/words';
import { dataFolder } from '../../data-folder';
import { dataCommand, EXIT_PROBLEMS, report, type DataOptions } from '../../options';
import { DESIGN_HELP, readDesign } from './design-input';

export const lintCommand = dataCommand('lint', 'find errors and doubtful figures in game data')
  .argument('[dir]', `${DESIGN_HELP} (default: the bundled data)`)
  .action(async (argument: string | undefined, options: DataOptions) => {
    const read = argument ? (await readDesign(argument, options)).read : dataFolder(options.data);
    const findings = await lint((await readFolder(read)).data);
    const errors = errorsIn(findings).length;
    report(options, { findings: findings.map(findingForScripts) }, () => [
      ...findings.map(findingLine),
      `${countOf(errors, 'error')}, ${countOf(findings.length - errors, 'warning')}.`,
    ]);
    if (errors > 0) process.exitCode = EXIT_PROBLEMS;
  });

export function findingForScripts({ severity, code, path, message }: LintFinding): object {
  return { severity, code, path: formatPath(path), message };
}

export function findingLine({ severity, code, path, message }: LintFinding): string {
  return `${severity} ${code}: ${formatPath(path)}: ${message}.`;
}
