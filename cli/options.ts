import { Command, InvalidArgumentError } from 'commander';
import { printable } from '../server/printable';
import { systemCause } from '../server/system-cause';

export const DEFAULT_HOST = '127.0.0.1';
export const DEFAULT_PORT = 4400;

export const EXIT_PROBLEMS = 1;
export const EXIT_UNREADABLE = 2;
/** As a shell reports Ctrl-C. */
export const EXIT_STOPPED = 130;

export interface DataOptions {
  data?: string;
  json?: boolean;
}

/** A command that reads game data and reports to people or to scripts. */
export function dataCommand(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .option('--data <dir>', 'a game data folder, in place of the bundled one')
    .option('--json', 'print JSON')
    .hook('preAction', stopIfOutputFails);
}

/** A reader such as `head` may leave before the end. Any other failure must not pass for a result. */
export function stopIfOutputFails(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    warn(`The output: cannot be written (${systemCause(error)})`);
    process.exit(EXIT_UNREADABLE);
  });
}

export function wholeNumberOption(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\s*\d+\s*$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export function report(options: DataOptions, forScripts: unknown, forPeople: () => string[]): void {
  console.log(options.json ? JSON.stringify(forScripts) : forPeople().map(printable).join('\n'));
}

/** A line on standard error, which leaves the output fit for a pipe. */
export function warn(line: string): void {
  console.error(printable(line));
}
