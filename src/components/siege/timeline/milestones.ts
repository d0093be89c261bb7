import { Crown, DoorOpen, Flame, Gem, type LucideIcon } from 'lucide-react';
import type { BattleEvent } from '../../../engine/siege/model/event';

/** The events that get a mark on the timeline. */
export const MILESTONES: Partial<Record<BattleEvent['kind'], LucideIcon>> = {
  'gate-fell': DoorOpen,
  'statue-fell': Gem,
  'town-sacked': Flame,
  'crown-captured': Crown,
};

export function isMilestone({ kind }: BattleEvent): boolean {
  return kind in MILESTONES;
}
