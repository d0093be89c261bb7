import type { CityRules } from '../../data/city-schema';
import { DigitReader, DigitWriter } from '../../documents/digits';
import { LONGEST_PACKED_TEXT, readPackedText, writePackedText } from '../../documents/packed-text';
import { canPackDrawing, packDrawing, unpackDrawing } from '../../drawing/packed-drawing';
import { atRank, rankOf } from '../buildings';
import type { Plan } from '../plan';
import { fitsPacking, readBuildings, writeBuildings } from './packed-buildings';
import { isSame } from '../../same';

type CodeTable = readonly { id: string; code: number }[];

const GUILD_FIELDS = ['name', 'tag', 'kind', 'crest'] as const;
const FINGERPRINTS = 2 ** 32;
const GOLD_RADIX = 256;
/** In bytes. It bounds the work that a made-up link can cause. */
const LONGEST_PACKING = 8192;

/** A code that the data lacks is kept as "#16", which packs as 16 again. */
function idOf(table: CodeTable, code: number): string {
  return table.find((row) => row.code === code)?.id ?? `#${code}`;
}

function codeOf(table: CodeTable, id: string): number | undefined {
  const code =
    table.find((row) => row.id === id)?.code ?? Number(/^#([1-9]\d{0,4})$/.exec(id)?.[1]);
  return code && idOf(table, code) === id ? code : undefined;
}

/**
 * Nothing for a plan that only JSON can hold, such as one with an unknown building. The bytes are
 * read back, so that a field which the packing does not know cannot vanish from a link.
 */
export function packPlan(rules: CityRules, plan: Plan): Uint8Array | undefined {
  const bytes = packKnownFields(rules, plan);
  return bytes && isSame(comparable(unpackPlan(rules, bytes)), comparable(plan))
    ? bytes
    : undefined;
}

/** The packing keeps neither the order of the buildings nor whether a first rank was written out. */
function comparable(plan: Plan): Plan {
  const buildings = plan.buildings.map((building) => ({ ...building, rank: rankOf(building) }));
  return { ...plan, buildings: buildings.toSorted((a, b) => a.x - b.x || a.z - b.z) };
}

function packKnownFields(rules: CityRules, plan: Plan): Uint8Array | undefined {
  const { guild, budget, madeUnder, drawing = [] } = plan;
  const plot = codeOf(rules.plots, plan.plot);
  const buildings = plan.buildings.map((building) => {
    const code = codeOf(rules.buildings, building.type) ?? 0;
    return { code, rank: rankOf(building), x: building.x, z: building.z };
  });
  const texts = [plan.name, ...(guild ? GUILD_FIELDS.map((field) => guild[field]) : [])];
  const fits =
    buildings.every(({ code }) => code > 0) &&
    fitsPacking(buildings) &&
    canPackDrawing(drawing) &&
    texts.every((text) => new TextEncoder().encode(text).length <= LONGEST_PACKED_TEXT);
  if (!fits || !plot || !madeUnder) return undefined;

  const writer = new DigitWriter();
  writer.digit(Number.parseInt(madeUnder.fingerprint, 16), FINGERPRINTS);
  writer.count(madeUnder.gold, GOLD_RADIX);
  writer.count(plot - 1);
  writer.count(plan.cityRank - 1);
  writer.count(budget === undefined ? 0 : budget + 1, GOLD_RADIX);
  writer.flag(guild !== undefined);
  for (const text of texts) writePackedText(writer, text);
  writeBuildings(writer, buildings);
  // Last, where no drawing takes no room, and a link without one reads as an empty one.
  packDrawing(writer, drawing);
  const bytes = writer.bytes();
  return bytes.length > LONGEST_PACKING ? undefined : bytes;
}

export function unpackPlan(rules: CityRules, bytes: Uint8Array): Plan {
  if (bytes.length > LONGEST_PACKING) throw new RangeError('Too long for a packed plan');
  const reader = new DigitReader(bytes);
  const fingerprint = reader.digit(FINGERPRINTS).toString(16).padStart(8, '0');
  const gold = reader.count(GOLD_RADIX);
  const plot = idOf(rules.plots, reader.count() + 1);
  const cityRank = reader.count() + 1;
  const budget = reader.count(GOLD_RADIX) - 1;
  const hasGuild = reader.flag();
  const text = (): string => readPackedText(reader);
  const name = text();
  const guild = hasGuild && { name: text(), tag: text(), kind: text(), crest: text() };
  const buildings = readBuildings(reader).map(({ code, rank, x, z }) =>
    atRank({ type: idOf(rules.buildings, code), x, z }, rank),
  );
  const drawing = unpackDrawing(reader);
  if (!reader.finished) throw new RangeError('Bytes after the plan');
  return {
    format: 'bastide-plan',
    version: 1,
    name,
    plot,
    cityRank,
    ...(budget >= 0 && { budget }),
    ...(guild && { guild }),
    buildings,
    ...(drawing.length > 0 && { drawing }),
    madeUnder: { fingerprint, gold },
  };
}
