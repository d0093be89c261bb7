import * as z from 'zod/mini';
import type { CityRules } from '../../data/city-schema';
import { describeIssue } from '../../documents/schema-issue';
import { InputError } from '../../input-error';
import { isObject } from '../../same';
import { capitalised } from '../../words';
import { placeName, valueInWords } from '../naming';
import { idsFor, placesOf, REFERENCES, type Reference } from '../references';
import { AREAS, CITY, readerOf, SIEGE, titleOf, type Area, type DataTable } from '../registry';
import { valueAt, type DataSet, type Path } from '../values';
import { cityErrors } from './city-errors';
import { cityWarnings } from './city-warnings';
import { error, type Finding } from './finding';
import { siegeErrors } from './siege-errors';

export interface Inspection {
  /** All that is wrong with the data, errors first. */
  findings: Finding[];
  /** None while the city's tables do not load. */
  city?: CityRules;
}

/** Only tables that load can be reasoned about. */
export async function inspect(data: DataSet): Promise<Inspection> {
  const [city, siege, ...others] = await Promise.all([
    loadArea(data, CITY),
    loadArea(data, SIEGE),
    ...AREAS.filter((area) => area !== CITY && area !== SIEGE).map((area) => loadArea(data, area)),
  ]);
  const findings = [
    ...[city, siege, ...others].flatMap(({ faults }) => faults),
    ...(city.rules ? cityErrors(city.rules) : []),
    ...(siege.rules ? siegeErrors(siege.rules) : []),
    ...(city.rules ? cityWarnings(city.rules) : []),
  ];
  return { findings, city: city.rules };
}

export async function lint(data: DataSet): Promise<Finding[]> {
  return (await inspect(data)).findings;
}

/** A loader stops at the first fault, so it is asked last, for what the schemas cannot say. */
async function loadArea<Rules>(
  data: DataSet,
  { tables, load }: Area<Rules>,
): Promise<{ faults: Finding[]; rules?: Rules }> {
  const own = REFERENCES.filter(({ field }) => tables.some(({ file }) => file === field[0]));
  const faults = [
    ...tables.flatMap((table) => shapeErrors(data, table)),
    ...own.flatMap((reference) => danglingReferences(data, reference)),
  ];
  if (faults.length > 0) return { faults };
  try {
    return { faults, rules: await load(readerOf(data)) };
  } catch (refusal) {
    if (!(refusal instanceof InputError)) throw refusal;
    const { source: file, place, reason } = refusal;
    const steps = (place.match(/[\w-]+/g) ?? []).map((step) => (/^\d+$/.test(step) ? +step : step));
    // A fault in a table of another area is that area's to report.
    if (!tables.some((table) => table.file === file)) return { faults };
    return { faults: [about(data, 'invalid', [file, ...steps], reason)] };
  }
}

function shapeErrors(data: DataSet, { file, schema }: DataTable): Finding[] {
  const result = z.safeParse(schema, data[file], { reportInput: true, error: describeIssue });
  return (result.error?.issues ?? []).map(({ path, message }) =>
    about(data, 'invalid', [file, ...(path as Path)], message),
  );
}

function danglingReferences(data: DataSet, reference: Reference): Finding[] {
  const ids = new Set(idsFor(data, reference));
  return placesOf(data, reference.field).flatMap((path) => {
    const value = valueAt(data, path);
    const named = isObject(value) ? Object.keys(value) : [value].flat();
    return named
      .filter((id) => typeof id === 'string' && !ids.has(id))
      .map((id) => {
        const cause = `names "${valueInWords(id)}", which is not in ${titleOf(reference.to[0])}`;
        return about(data, 'dangling-reference', path, cause);
      });
  });
}

function about(
  data: DataSet,
  code: 'invalid' | 'dangling-reference',
  path: Path,
  cause: string,
): Finding {
  const { rows, field } = placeName(data, path);
  const subject = [rows.join(', '), field].filter(Boolean).join(': ') || titleOf(path[0]);
  return { ...error(code, path, `${capitalised(subject)} ${cause}`), brief: capitalised(cause) };
}
