import { findType, footprint, rankOf } from '../engine/city/buildings';
import type { PlacedBuilding } from '../engine/city/plan';
import type { BuildingType, CityRules } from '../engine/data/city-schema';
import { gate, tower, wall, type Joins } from './defences';
import { chimney, hippedRoof, steps, STONE, TIMBER } from './parts';
import { bannerPole, cornerstone, crates, lamp, mystery, well } from './props';
import { UNIT, type Art, type Shape } from './shapes';
import { barracks, forge, hall, house, marketStall, shrine } from './town';

/** What changes a building's look, beside its type and rank. */
export interface Dress {
  /** The colour of the guild's crest. */
  crest: string;
  joins?: Joins;
}

interface Brief extends Dress {
  width: number;
  height: number;
  rank: number;
  /** The type's own colour. */
  colour: string;
}

type Picture = Omit<Art, 'key'>;
type Draw = (brief: Brief) => Picture;

const ALONE: Joins = { north: false, east: false, south: false, west: false };
const COLOURS: Record<string, string> = {
  barracks: '#9a3c46',
  shrine: '#4fb3a5',
  'guard-tower': TIMBER,
  wall: STONE,
};
const SPARE_COLOURS = ['#7d62a8', '#3f8f8a', '#b0703a', '#5d8a4a', '#a85a82', '#5c7fb8', '#a89a48'];

/** A drawing made for a square of this many tiles. It is stretched if the data says otherwise. */
function square(tiles: number, shapes: Shape[]): Picture {
  return { width: tiles * UNIT, height: tiles * UNIT, shapes };
}

const BY_ID: Record<string, Draw> = {
  'house-gable': () => square(3, house('gable')),
  'house-side': () => square(3, house('side')),
  'market-stall': () => square(2, marketStall()),
  forge: () => square(3, forge()),
  well: () => square(2, well()),
  crates: () => square(1, crates()),
  'banner-pole': ({ crest }) => square(1, bannerPole(crest)),
  lamp: () => square(1, lamp()),
};

/** A type that a designer adds takes the look of its role, in a colour of its own. */
const BY_ROLE: Record<BuildingType['role'], Draw> = {
  hall: ({ width, height, rank, crest }) => {
    const [across, down] = [Math.max(width, 4 * UNIT), Math.max(height, 4 * UNIT)];
    return { width: across, height: down, shapes: hall(across, down, rank, crest) };
  },
  wall: ({ joins = ALONE, colour }) => square(1, wall(joins, colour)),
  gate: ({ width, height }) => ({ width, height, shapes: gate(width, height) }),
  tower: ({ colour }) => square(2, tower(colour)),
  shrine: ({ colour }) => square(3, shrine(colour)),
  barracks: ({ colour }) => square(4, barracks(colour)),
  none: ({ width, height, colour }) => ({
    width,
    height,
    shapes: [
      ...steps(width / 2, height - 10, 14, 8),
      ...hippedRoof([3, 3, width - 6, height - 12], colour),
      ...(Math.min(width, height) > UNIT ? chimney(width * 0.6, 9) : []),
    ],
  }),
};

const drawn = new Map<string, Art>();

function once(key: string, draw: () => Picture): Art {
  if (!drawn.has(key)) drawn.set(key, { key, ...draw() });
  return drawn.get(key)!;
}

export function buildingArt(rules: CityRules, building: PlacedBuilding, dress: Dress): Art {
  const type = findType(rules, building.type);
  if (!type) return once('mystery', () => square(1, mystery()));
  const { width, depth } = footprint(rules, building);
  const brief: Brief = {
    crest: dress.crest,
    joins: type.role === 'wall' ? dress.joins : undefined,
    width: width * UNIT,
    height: depth * UNIT,
    rank: rankOf(building),
    colour: COLOURS[type.id] ?? SPARE_COLOURS[type.code % SPARE_COLOURS.length]!,
  };
  const draw = Object.hasOwn(BY_ID, type.id) ? BY_ID[type.id]! : BY_ROLE[type.role];
  const { north, east, south, west } = brief.joins ?? ALONE;
  const look = [type.id, type.role, type.code, width, depth, brief.rank, brief.crest];
  return once(`${look.join()} ${+north}${+east}${+south}${+west}`, () => draw(brief));
}

/** The data names each rank's look ("cornerstone_r3"); a name without a number goes by the rank. */
export function cornerstoneArt(rules: CityRules, cityRank: number): Art {
  const look = Number(
    /\d+$/.exec(rules.cityRanks[cityRank - 1]?.cornerstone ?? '')?.[0] ?? cityRank,
  );
  return once(`cornerstone ${look}`, () => square(1, cornerstone(look)));
}
