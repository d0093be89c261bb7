import type { OrderKind } from '../../engine/siege/model/command';
import { around, disc, polygon, rect } from '../shapes';

/** A colour and a shape, so that either alone tells it apart. The path fills a box of 32 units. */
export interface Look {
  colour: string;
  d: string;
}

/** By alliance, and last the bystanders. */
export const PLAYER_LOOKS: Look[] = [
  { colour: '#6cbcff', d: rect(5, 5, 22, 22) },
  { colour: '#ffb454', d: disc(16, 16, 12.5) },
  { colour: '#e794ff', d: polygon(16, 2.5, 30, 27.5, 2, 27.5) },
  { colour: '#7df0b0', d: polygon(...around(16, 16, 14.5, 4).flat()) },
  { colour: '#d5d5d0', d: 'M12 4h8v8h8v8h-8v8h-8v-8h-8v-8h8Z' },
];

/** A sword, a shield and an hourglass. */
export const ORDER_LOOKS: Record<OrderKind, Look> = {
  attack: {
    colour: '#ff8a78',
    d: 'M29 3l-1 7-12 12 3 3-2.5 2.5-4.5-4.5-6 6-3-3 6-6-4.5-4.5L7 13l3 3L22 4Z',
  },
  defend: { colour: '#8fce68', d: 'M16 3l11 4v9q0 9-11 14Q5 25 5 16V7Z' },
  wait: { colour: '#e8e4da', d: 'M7 3h18v4l-7 9 7 9v4H7v-4l7-9-7-9Z' },
};

export const TELEPORT_COLOURS = { allowed: '#7ff0dd', blocked: '#ff7a6b', jump: '#ffe066' };

/** An alliance's groups keep to one family of colours, so that friend and foe still differ at a glance. */
const GROUP_COLOURS = [
  ['#6cbcff', '#cfeaff', '#45dbe6', '#9b9dff', '#3f8ff0', '#a9f3ea', '#8fa9c9'],
  ['#ffb454', '#ff7a52', '#ffe45e', '#ffdcb8', '#d98a2b', '#ff9f9f', '#cdbb4a'],
  ['#e794ff', '#ff78c4', '#f6d5ff', '#b76cf5', '#ffb3dd', '#d455d8', '#c7a2d6'],
  ['#7df0b0', '#b9ec5c', '#d3ffdf', '#35c47c', '#8bb85a', '#5cf56a', '#9fcfb4'],
];

/** Groups count from 1. */
export function groupColour(alliance: number, group: number): string {
  return GROUP_COLOURS[alliance]?.[group - 1] ?? PLAYER_LOOKS[alliance]!.colour;
}

export const DEED_COLOURS = {
  heal: '#9dff8a',
  push: '#ffffff',
  summons: '#d9b8ff',
  shot: '#ff6a4d',
};
