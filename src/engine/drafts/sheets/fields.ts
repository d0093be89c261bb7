import * as z from 'zod/mini';
import { identifier } from '../../documents/fields';

/** What a schema says of a value, as far as an editor must know. */
export interface SheetField {
  kind: 'whole' | 'decimal' | 'text' | 'colour' | 'flag' | 'list' | 'record' | 'object';
  choices?: readonly string[];
  /** What an empty cell stands for, where the value may be absent. */
  absent?: 'null' | 'left-out';
  isId?: boolean;
  least?: number;
  most?: number;
  /** The greatest length of a list. */
  longest?: number;
  /** Of a list or a record. */
  item?: SheetField;
  fields?: Record<string, SheetField>;
}

type Schema = z.core.JSONSchema.JSONSchema;

const KINDS = { integer: 'whole', number: 'decimal', boolean: 'flag' } as const;
const ID_PATTERN = z.toJSONSchema(identifier).pattern;

export function fieldOf(schema: z.ZodMiniType): SheetField {
  return describe(z.toJSONSchema(schema) as Schema);
}

function describe(schema: Schema): SheetField {
  const options = schema.anyOf ?? schema.oneOf;
  if (options) return merge(options);
  const { type, properties, required, minimum, maximum } = schema;
  if (type === 'integer' || type === 'number' || type === 'boolean') {
    return { kind: KINDS[type], least: Math.max(minimum ?? 0, 0), most: maximum };
  }
  if (type === 'array') {
    const item = describe((schema.prefixItems?.[0] ?? schema.items) as Schema);
    return { kind: 'list', item, longest: schema.maxItems };
  }
  if (type !== 'object') {
    const kind = schema.pattern?.startsWith('^#') ? 'colour' : 'text';
    return { kind, choices: schema.enum?.map(String), isId: schema.pattern === ID_PATTERN };
  }
  if (!properties) return { kind: 'record', item: describe(schema.additionalProperties as Schema) };
  const fields = Object.entries(properties).map(([key, property]) => {
    const field = describe(property as Schema);
    return [key, required?.includes(key) ? field : { ...field, absent: 'left-out' }];
  });
  return { kind: 'object', fields: Object.fromEntries(fields) };
}

/** A choice among objects becomes one object, in which the fields that they do not share are optional. */
function merge(options: Schema[]): SheetField {
  const present = options.filter(({ type }) => type !== 'null');
  const [first] = present;
  const merged = first!.properties && {
    ...first,
    properties: Object.assign({}, ...present.map(({ properties }) => properties)),
    required: first!.required?.filter((key) =>
      present.every((each) => each.required?.includes(key)),
    ),
  };
  const field = describe(merged ?? first!);
  return present.length < options.length ? { ...field, absent: 'null' } : field;
}

/** The least that a new row can hold. */
export function blankOf({ kind, choices, absent, least, item, fields = {} }: SheetField): unknown {
  if (absent === 'null') return null;
  const needed = Object.entries(fields).filter(([, field]) => field.absent !== 'left-out');
  const object = Object.fromEntries(needed.map(([key, field]) => [key, blankOf(field)]));
  const list = item?.kind === 'object' ? [blankOf(item)] : [];
  const blanks = { whole: least, decimal: least, colour: '#808080', flag: false, list };
  return { ...blanks, text: choices?.[0] ?? 'new', record: {}, object }[kind];
}
