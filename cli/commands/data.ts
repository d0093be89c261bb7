import type { Command } from 'commander';
import { docsCommand } from './data/docs';
import { impactCommand } from './data/impact';
import { importCommand } from './data/import';
import { lintCommand } from './data/lint';

export const dataCommands: Command[] = [lintCommand, impactCommand, importCommand, docsCommand];
