import { strToU8 } from 'fflate';
import { DigitReader, DigitWriter } from '../../documents/digits';
import type { Drawing } from '../../drawing/drawing';
import { packDrawing, unpackDrawing } from '../../drawing/packed-drawing';
import type { Scenario } from '../scenario';
import { BYTES, KINDS, nodesOf, Precedents, type Node } from './precedents';
import { TextModel } from './text-model';
import { WORDS } from './vocabulary';

// A scenario is packed as a tree of JSON, so a new field needs nothing here. Each value is either one
// that its field has had before, which takes a bit or two, or is spelled out.

/** The time to pack grows with the square of the size, and a link beyond these is too long for chat anyway. */
const MOST_JSON_BYTES = 40_000;
const MOST_PACKED_BYTES = 5000;
const RADIXES = { count: 8, byte: BYTES, word: WORDS.length };

/** Nothing for a very large scenario, or one with half a character in a text, which UTF-8 cannot hold. */
export function packScenario(scenario: Scenario): Uint8Array | undefined {
  const json = JSON.stringify(scenario);
  if (strToU8(json).length > MOST_JSON_BYTES || /\\ud[89a-f]/.test(json)) return undefined;
  const [writer, texts, precedents] = [new DigitWriter(), new TextModel(), new Precedents()];
  const writeKey = (word: string): void => {
    writer.flag(WORDS.includes(word));
    if (WORDS.includes(word)) writer.digit(WORDS.indexOf(word), WORDS.length);
    else texts.write(writer, word);
  };
  const spell = (field: string, { kind, value }: Node): void => {
    writer.weighted(KINDS.indexOf(kind), precedents.kindWeights(field));
    if (kind === 'byte' || kind === 'word') writer.digit(value, RADIXES[kind]);
    else if (typeof value === 'number') writer.count(value, RADIXES.count);
    else if (typeof value === 'string') texts.write(writer, value);
    else if (value) {
      writer.count(value.length);
      value.forEach(writeKey);
    }
  };
  for (const [field, node, value] of nodesOf(JSON.parse(json))) {
    const choice = precedents.choiceOf(field, node);
    writer.weighted(choice, precedents.weights(field));
    if (choice === 0) spell(field, node);
    precedents.note(field, choice, node);
    if (node.kind === 'drawing')
      packDrawing(writer, value as Drawing, (_, text) => texts.write(writer, text));
  }
  const bytes = writer.bytes();
  return bytes.length > MOST_PACKED_BYTES ? undefined : bytes;
}

/** Throws on bytes that `packScenario` never made. The schema checks the rest. */
export function unpackScenario(bytes: Uint8Array): unknown {
  let left = bytes.length > MOST_PACKED_BYTES ? 0 : MOST_JSON_BYTES;
  const spend = (amount = 1): number => {
    left -= amount;
    if (left < 0) throw new RangeError('Too much for a packed scenario');
    return amount;
  };
  spend();
  const [reader, texts, precedents] = [new DigitReader(bytes), new TextModel(), new Precedents()];
  const readText = (): string => texts.read(reader, spend);
  const readKey = (): string => (reader.flag() ? WORDS[reader.digit(WORDS.length)]! : readText());
  const spelled = (field: string): Node => {
    const kind = KINDS[reader.weighted(precedents.kindWeights(field))]!;
    if (kind === 'drawing') return { kind };
    if (kind === 'byte' || kind === 'word') return { kind, value: reader.digit(RADIXES[kind]) };
    if (kind === 'list' || kind === 'count') return { kind, value: reader.count(RADIXES.count) };
    if (kind !== 'fields') return { kind, value: readText() };
    return { kind, value: Array.from({ length: spend(reader.count()) }, readKey) };
  };
  const read = (field: string): unknown => {
    const choice = reader.weighted(precedents.weights(field));
    const node = precedents.chosen(field, choice) ?? spelled(field);
    precedents.note(field, choice, node);
    switch (node.kind) {
      case 'drawing': {
        const drawing = unpackDrawing(reader, readText);
        spend(drawing.flatMap(({ points }) => points).length);
        return drawing;
      }
      case 'list':
        return Array.from({ length: spend(node.value) }, () => read(`${field}[]`));
      case 'fields':
        spend(node.value.length);
        return Object.fromEntries(node.value.map((key) => [key, read(key)]));
      case 'word':
        return WORDS[node.value];
      case 'json':
        return JSON.parse(node.value);
      default:
        return node.value;
    }
  };
  const scenario = read('');
  if (!reader.finished) throw new RangeError('More than a scenario');
  return scenario;
}
