import { MAP_SIZE } from '../map/tiles';

/** The map of deaths has a cell for each 2 × 2 tiles. */
export const HEAT_CELL = 2;
export const HEAT_SIZE = MAP_SIZE / HEAT_CELL;
