import type { GoldBreakdown } from '../../engine/city/verdict';

/** How the gold breakdown is named and coloured, on screen and in pictures. */
export const GOLD_PARTS: readonly { part: keyof GoldBreakdown; label: string; colour: string }[] = [
  { part: 'founding', label: 'Founding and ranks', colour: '#c4b08a' },
  { part: 'hall', label: 'Guild Hall', colour: '#6aa8c8' },
  { part: 'town', label: 'Town', colour: '#7fae55' },
  { part: 'defence', label: 'Defences', colour: '#cf7a6d' },
];
