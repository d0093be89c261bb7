import {
  TAP_STEP_NAMES,
  type TapSource,
  type TapStatus,
} from '../../src/engine/siege/net/live/tap-status';
import { printable } from '../printable';

/** Prints how to begin, and then each change of the status. */
export function narrate(
  page: string,
  status: () => TapStatus,
  sources: { on(event: 'change', listener: () => void): unknown }[],
): void {
  // Output that cannot be written, to a full disk or a closed pipe, is no reason to stop.
  for (const output of [process.stdout, process.stderr]) output.on('error', () => {});
  const opening = [...howToBegin(status().source), '', `Open ${page}`, ''];
  console.log(opening.map(printable).join('\n'));

  let told: Partial<TapStatus> = {};
  const tellChanges = (): void => {
    const now = status();
    const { step, problem, room } = now;
    if (problem && problem !== told.problem) console.error(printable(problem));
    if (step !== told.step) console.log(`${TAP_STEP_NAMES[step]}.`);
    if (room && room.text !== told.room?.text) console.log(printable(room.text));
    told = now;
  };
  tellChanges();
  for (const source of sources) source.on('change', tellChanges);
}

function howToBegin(source: TapSource): string[] {
  if ('folder' in source) return [`Following the captures in ${source.folder}`];
  const { connectServer, startLine, caveats } = source;
  const clients = caveats.length > 0 ? 'the game' : 'the original client or MuMain';
  return [
    `Relaying to ${connectServer}. Start ${clients} from its folder with:`,
    '',
    `  ${startLine}`,
    '',
    ...caveats,
    "Keep this running while you play: stopping it disconnects the game. A server's rules may forbid a relay, so ask first.",
  ];
}
