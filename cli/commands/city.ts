import type { Command } from 'commander';

export const cityCommands: Command[] = [];
