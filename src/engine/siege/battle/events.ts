import type { Point } from '../map/tiles';
import type { OrderKind } from '../orders';

/** `alliance` is a place in the scenario's list, and `group` counts from 1. */
export type Happening =
  | ({ kind: 'order'; alliance: number; group: number; order: OrderKind; builtIn: boolean } & Point)
  | { kind: 'released'; alliance: number; group: number }
  | ({ kind: 'first-blood' } & Point)
  | ({ kind: 'wall-jumped'; alliance: number; group: number } & Point)
  | ({ kind: 'outlaw'; alliance?: number } & Point)
  | { kind: 'gate-opened' | 'gate-closed' | 'gate-fell'; gate: number; alliance: number }
  | { kind: 'statue-fell'; statue: number; alliance: number }
  | ({ kind: 'building-fell'; name: string; alliance: number } & Point)
  | { kind: 'crown-captured' | 'battle-ended'; alliance: number };

export type BattleEvent = { second: number } & Happening;
