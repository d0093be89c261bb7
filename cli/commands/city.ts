import type { Command } from 'commander';
import { checkCommand } from './city/check';
import { defenceCommand } from './city/defence';
import { designCommand } from './city/design';
import { linkCommand } from './city/link';
import { orderCommand } from './city/order';
import { wallsCommand } from './city/walls';

export const cityCommands: Command[] = [
  checkCommand,
  orderCommand,
  wallsCommand,
  defenceCommand,
  designCommand,
  linkCommand,
];
