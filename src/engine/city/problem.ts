import type { Site } from './buildings';
import { tilesOf, type PlanTile } from './tiles';

export type ProblemCode =
  | 'outside-radius'
  | 'overlap'
  | 'locked'
  | 'too-many'
  | 'plot-full'
  | 'hall-rank'
  | 'over-budget'
  | 'unknown-building'
  | 'unknown-plot'
  | 'unknown-city-rank'
  | 'charter';

export interface Finding<Code extends string> {
  code: Code;
  message: string;
  /** Indexes into the plan's buildings. */
  buildings: number[];
  /** The tiles to light up. */
  tiles: PlanTile[];
}

export interface Problem extends Finding<ProblemCode> {
  /** Set when the game's page is silent and the problem rests on our reading, which this states. */
  ourReading?: string;
  /** For limits: which one, and how far past it, so that an edit can be told to make it worse. */
  excess?: { of: string; by: number };
}

export type CityNote = Finding<'hall-must-move' | 'hall-cannot-grow'>;

export const READINGS = {
  radius: 'We count a building as inside only when every tile of it is within the radius.',
  cornerstone: 'We take the Cornerstone to fill its tile.',
  growth: 'We take a building to grow towards +x and +z.',
  countGroup: "We let a type be built only while its whole group is under that type's maximum.",
  hallMove: 'We take each rank-up to need the Hall inside the radius of the rank being left.',
  letters: 'We take letters to mean A to Z.',
};

/** A finding about whole buildings, or about none. */
export function finding<Code extends string>(
  code: Code,
  message: string,
  sites: readonly Site[] = [],
): Finding<Code> {
  return {
    code,
    message,
    buildings: sites.map(({ index }) => index),
    tiles: sites.flatMap(({ rect }) => tilesOf(rect)),
  };
}
