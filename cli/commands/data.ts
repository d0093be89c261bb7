import type { Command } from 'commander';
import { docsCommand } from './data/docs';
import { impactCommand } from './data/impact';
import { importCommand } from './data/import';
import { influenceCommand } from './data/influence';
import { lintCommand } from './data/lint';
import { sweepCommand } from './data/sweep';

export const dataCommands: Command[] = [
  lintCommand,
  impactCommand,
  sweepCommand,
  influenceCommand,
  importCommand,
  docsCommand,
];
