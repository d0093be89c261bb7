import * as z from 'zod/mini';
import { DATA_FILE_MEGABYTES } from '../data/tables';
import type { DocumentKind } from '../documents/document';
import { documentName, wholeNumber } from '../documents/fields';
import { migrateChanges } from './version-1/changes';

const rowId = z.union([z.string(), z.number()]);
const position = wholeNumber(0, 1_000_000);

/** A row with an id is named by it, so that a draft outlives a new order of the table. */
const step = z.union([z.string(), position, z.strictObject({ id: rowId })]);
const path = z.array(step).check(z.minLength(1), z.maxLength(20));

/** For a row named by its position: the list's length before the change, which shows if it has moved. */
const length = z.optional(position);

const change = z.discriminatedUnion(
  'op',
  [
    z.object({ op: z.literal('set'), path, was: z.optional(z.unknown()), value: z.unknown() }),
    z.object({ op: z.literal('add'), path, length, value: z.unknown() }),
    z.object({ op: z.literal('remove'), path, length, was: z.optional(z.unknown()) }),
    z.object({ op: z.literal('order'), path, ids: z.array(rowId) }),
  ],
  'must be set, add, remove or order',
);

const changeList = z.array(change).check(z.maxLength(50_000));

export const LONGEST_REASON = 2000;

/** Says only what a draft is. Whether the data that it makes is sound is the linter's business. */
const draftSchema = z.object({
  format: z.literal('bastide-draft'),
  version: z.literal(2),
  name: documentName,
  /** Why its author wants the changes. */
  reason: z.optional(z.string().check(z.maxLength(LONGEST_REASON))),
  changes: changeList,
});

export type PathStep = z.output<typeof step>;
export type Change = z.output<typeof change>;
export type Draft = z.output<typeof draftSchema>;

export const draftKind: DocumentKind<Draft> = {
  noun: 'draft',
  format: 'bastide-draft',
  megabytes: DATA_FILE_MEGABYTES,
  schema: draftSchema,
  migrations: [fromVersion1],
};

/** Leaves malformed changes as they are, for the schema to name. */
function fromVersion1(draft: object): object {
  const { data } = changeList.safeParse(Reflect.get(draft, 'changes'));
  return data ? { ...draft, changes: migrateChanges(data) } : draft;
}

export function newDraft(name: string, changes: Change[] = []): Draft {
  return { format: draftKind.format, version: 2, name, changes };
}
