#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../package.json';
import { InputError } from '../src/engine/input-error';
import { cityCommands } from './commands/city';
import { dataCommands } from './commands/data';
import { decodeCommand } from './commands/decode';
import { serveByDefault } from './commands/serve';
import { adviseCommand } from './commands/siege/advise';
import { whyCommand } from './commands/siege/why';
import { duelCommand } from './commands/siege/duel';
import { rosterCommand } from './commands/siege/roster';
import { siegeCommand } from './commands/siege/siege';
import { teleportsCommand } from './commands/siege/teleports';
import { tapCommand } from './commands/tap';
import { storyCommand } from './commands/story';
import { EXIT_UNREADABLE } from './options';
import { printable } from '../server/printable';

const program = new Command('bastide')
  .description(
    'Plan a guild city, and rehearse a castle siege of MU Online. With no command, serves the app.',
  )
  .version(version)
  .enablePositionalOptions()
  .exitOverride();

serveByDefault(program);
const commands = [
  ...cityCommands,
  siegeCommand,
  adviseCommand,
  whyCommand,
  duelCommand,
  rosterCommand,
  teleportsCommand,
  decodeCommand,
  storyCommand,
  tapCommand,
  ...dataCommands,
];
for (const command of commands) program.addCommand(command.exitOverride());

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof InputError) console.error(printable(error.message));
  else if (!(error instanceof CommanderError)) throw error;
  const askedForHelp = error instanceof CommanderError && error.exitCode === 0;
  if (!askedForHelp) process.exitCode = EXIT_UNREADABLE;
}
