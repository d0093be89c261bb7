import { loadCityRules } from '../../data/city-rules';
import type { CityRules } from '../../data/city-schema';
import { loadSiegeRules } from '../../data/siege-rules';
import { groupBy } from '../../lists';
import { isObject } from '../../same';
import { capitalised, listOf } from '../../words';
import { namePath, valueInWords } from '../naming';
import { idsFor, placesOf, REFERENCES, type TableReference } from '../references';
import {
  AREAS,
  CITY,
  isInArea,
  readerOf,
  SIEGE,
  TABLES,
  titleOf,
  uncheckedRulesOf,
  type Area,
} from '../registry';
import { valueAt, type DataSet, type Path } from '../values';
import { cityErrors } from './city-errors';
import { cityWarnings } from './city-warnings';
import { error, type LintFinding } from './finding';
import { shapeErrors, type ShapeError } from './shape-errors';
import { siegeErrors } from './siege-errors';

export interface Inspection {
  /** All that is wrong with the data, errors first. */
  findings: LintFinding[];
  /** None while the city's tables do not load. */
  city?: CityRules;
}

/** Only tables that load can be reasoned about. */
export async function inspect(data: DataSet): Promise<Inspection> {
  const faults = faultsIn(data);
  const loads = (area: Area): boolean => !faults.some(({ path }) => isInArea(area, path));
  const city = loads(CITY) ? await loadCityRules(readerOf(data)) : undefined;
  const siege = loads(SIEGE) ? await loadSiegeRules(readerOf(data)) : undefined;
  const findings = [
    ...faults,
    ...(city ? cityErrors(city) : []),
    ...(siege ? siegeErrors(siege) : []),
    ...(city ? cityWarnings(city) : []),
  ];
  return { findings, city };
}

export async function lint(data: DataSet): Promise<LintFinding[]> {
  return (await inspect(data)).findings;
}

/** For a search, which checks many small changes: no warnings, and no reasoning about the other area. */
export async function firstErrorAfter(
  data: DataSet,
  changed: Path[],
): Promise<LintFinding | undefined> {
  const [fault] = faultsIn(data);
  if (fault) return fault;
  const isChanged = (area: Area): boolean => changed.some((path) => isInArea(area, path));
  return [
    ...(isChanged(CITY) ? cityErrors(await loadCityRules(readerOf(data))) : []),
    ...(isChanged(SIEGE) ? siegeErrors(await loadSiegeRules(readerOf(data))) : []),
  ][0];
}

/** Everything that a loader would refuse, with one finding for each cell. */
function faultsIn(data: DataSet): LintFinding[] {
  const shapes = TABLES.flatMap((table) => shapeErrors(data, table));
  const findings = [
    ...shapes.map(({ path, cause }) => findingAt(data, 'invalid', path, cause)),
    ...REFERENCES.flatMap((reference) => danglingReferences(data, reference)),
    ...faultsAcrossRows(data, shapes),
  ];
  return [...groupBy(findings, ({ path }) => path.join('\n')).values()].map(([first]) => first!);
}

/** Leaves out faults that a malformed value causes: those in its row, and those that cite it as an id. */
function faultsAcrossRows(data: DataSet, shapes: readonly ShapeError[]): LintFinding[] {
  if (shapes.some(({ isStructural }) => isStructural)) return [];
  const rows = new Set(shapes.map(({ path }) => rowKeyOf(path)));
  const ids = shapes.flatMap(({ path }) => (path.at(-1) === 'id' ? [valueAt(data, path)] : []));
  const rules = uncheckedRulesOf(data);
  return AREAS.flatMap(({ faults }) => [...faults(rules)])
    .map(({ file, path, cause }) => ({ path: [file, ...path], cause }))
    .filter(({ path }) => !rows.has(rowKeyOf(path)) && !ids.includes(path.at(-1)))
    .map(({ path, cause }) => findingAt(data, 'invalid', path, cause));
}

function rowKeyOf(path: Path): string {
  return path.slice(0, path.findIndex((step) => typeof step === 'number') + 1 || 1).join('\n');
}

function danglingReferences(data: DataSet, reference: TableReference): LintFinding[] {
  const ids = new Set(idsFor(data, reference));
  return placesOf(data, reference.field).flatMap((path) => {
    const value = valueAt(data, path);
    const named = isObject(value) ? Object.keys(value) : [value].flat();
    const unknown = named.filter((id) => typeof id === 'string' && !ids.has(id));
    if (unknown.length === 0) return [];
    const names = listOf(unknown.map((id) => `"${valueInWords(id)}"`));
    const cause = `names ${names}, which ${unknown.length > 1 ? 'are' : 'is'} not in ${titleOf(reference.to[0])}`;
    return [findingAt(data, 'dangling-reference', path, cause)];
  });
}

function findingAt(
  data: DataSet,
  code: 'invalid' | 'dangling-reference',
  path: Path,
  cause: string,
): LintFinding {
  const { rows, field } = namePath(data, path);
  const subject = [rows.join(', '), field].filter(Boolean).join(': ') || titleOf(path[0]);
  return { ...error(code, path, `${capitalised(subject)} ${cause}`), brief: capitalised(cause) };
}
