import { printable } from '../server/printable';

/** One line on a terminal, written over by the next. An empty one clears it, and a pipe gets none. */
export function showProgress(line: string): void {
  const { stderr } = process;
  if (!stderr.isTTY) return;
  stderr.cursorTo(0);
  stderr.write(printable(line).slice(0, (stderr.columns || Infinity) - 1));
  stderr.clearLine(1);
}
