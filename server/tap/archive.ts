import { readdir, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { groupBy, lowestBy } from '../../src/engine/lists';

/** A capture that has not grown for this long is of a player who has left. */
const LOGGED_OUT_MS = 60_000;
const NUMBERS_IN_ORDER = new Intl.Collator('en', { numeric: true });

export interface Part {
  path: string;
  size: number;
  mtimeMs: number;
}

export function byNumber(a: string, b: string): number {
  return NUMBERS_IN_ORDER.compare(a, b);
}

export function isAbandoned(parts: Part[]): boolean {
  return Date.now() - lastWritten(parts) > LOGGED_OUT_MS;
}

/** An operator's folder of captures. A login is the numbered parts in one folder, or one file by another name. */
export class Archive {
  private known = new Set<string>();
  private followed?: string;

  constructor(private readonly folder: string) {}

  /** In order. Keeps to a login until a new one appears or it is abandoned, since two may be written at once. */
  async partsToFollow(): Promise<Part[]> {
    const logins = groupBy(await this.parts(), ({ path }) =>
      /part-\d+\.mucap$/i.test(path) ? dirname(path) : path,
    );
    const names = [...logins.keys()].toReversed();
    const newestOf = (some: string[]): string | undefined =>
      lowestBy(some, (name) => -lastWritten(logins.get(name)!));
    const live = names.filter((name) => !isAbandoned(logins.get(name)!));
    this.followed =
      newestOf(live.filter((name) => !this.known.has(name))) ??
      live.find((name) => name === this.followed) ??
      newestOf(names);
    this.known = new Set(names);
    return logins.get(this.followed ?? '') ?? [];
  }

  private async parts(): Promise<Part[]> {
    const names = await readdir(this.folder, { recursive: true });
    const captures = names.filter((name) => /\.mucap$/i.test(name)).toSorted(byNumber);
    const paths = captures.map((name) => join(this.folder, name));
    return Promise.all(paths.map(async (path) => Object.assign(await stat(path), { path })));
  }
}

function lastWritten(parts: Part[]): number {
  return Math.max(...parts.map(({ mtimeMs }) => mtimeMs));
}
