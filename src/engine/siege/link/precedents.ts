import type { Drawing } from '../../drawing/drawing';
import { canPackDrawing } from '../../drawing/packed-drawing';
import { isObject } from '../../same';
import { SAMPLE_SCENARIO, WORDS } from './vocabulary';

/** One value of a tree of JSON, without its children. A `word` is a place in `WORDS`. */
export type Node =
  | { kind: 'fields'; value: string[] }
  | { kind: 'list' | 'count' | 'byte' | 'word'; value: number }
  | { kind: 'text' | 'json'; value: string }
  | { kind: 'drawing'; value?: undefined };

/** Links hold places in this list. */
export const KINDS = [
  'fields',
  'list',
  'count',
  'byte',
  'word',
  'text',
  'json',
  'drawing',
] as const;
export const BYTES = 256;
const KNOWN_KIND_WEIGHT = 8;

function nodeOf(field: string, value: unknown): Node {
  if (field === 'drawing' && canPackDrawing(value as Drawing)) return { kind: 'drawing' };
  if (Array.isArray(value)) return { kind: 'list', value: value.length };
  if (isObject(value)) return { kind: 'fields', value: Object.keys(value).toSorted() };
  if (typeof value === 'string')
    return WORDS.includes(value)
      ? { kind: 'word', value: WORDS.indexOf(value) }
      : { kind: 'text', value };
  if (typeof value !== 'number' || !Number.isSafeInteger(value) || value < 0)
    return { kind: 'json', value: JSON.stringify(value) };
  return { kind: value < BYTES ? 'byte' : 'count', value };
}

/** Each value of the tree, a parent before its children, with the field that holds it. */
export function* nodesOf(value: unknown, field = ''): Generator<[string, Node, unknown]> {
  const node = nodeOf(field, value);
  yield [field, node, value];
  if (node.kind === 'list')
    for (const item of value as unknown[]) yield* nodesOf(item, `${field}[]`);
  if (node.kind === 'fields')
    for (const key of node.value) yield* nodesOf(Reflect.get(value as object, key), key);
}

interface Precedent {
  node: Node;
  key: string;
  weight: number;
}

/** The nodes that each field has had, and how often. A choice among them counts from 1, and 0 is for a new one. */
export class Precedents {
  private readonly byField = new Map<string, Precedent[]>();

  constructor() {
    for (const [field, node] of nodesOf(SAMPLE_SCENARIO))
      this.note(field, this.choiceOf(field, node), node);
  }

  weights(field: string): number[] {
    return [this.of(field).length + 1, ...this.of(field).map(({ weight }) => weight)];
  }

  /** For each of `KINDS`. */
  kindWeights(field: string): number[] {
    const kinds = this.of(field).map(({ node }) => node.kind);
    return KINDS.map((kind) => 1 + KNOWN_KIND_WEIGHT * kinds.filter((it) => it === kind).length);
  }

  choiceOf(field: string, node: Node): number {
    const wanted = JSON.stringify(node);
    return this.of(field).findIndex(({ key }) => key === wanted) + 1;
  }

  chosen(field: string, choice: number): Node | undefined {
    return this.of(field)[choice - 1]?.node;
  }

  note(field: string, choice: number, node: Node): void {
    if (choice > 0) this.of(field)[choice - 1]!.weight += 2;
    else this.of(field).push({ node, key: JSON.stringify(node), weight: 1 });
  }

  private of(field: string): Precedent[] {
    if (!this.byField.has(field)) this.byField.set(field, []);
    return this.byField.get(field)!;
  }
}
