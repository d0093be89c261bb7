import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'libsql';
import { InputError } from '../../src/engine/input-error';
import { namingFaults, unlessDiskFull } from './faults';

export const IN_MEMORY = ':memory:';

/** The first entry makes version 1, and so on. Never change an entry that has been released: add one. */
const MIGRATIONS = [
  `CREATE TABLE rooms (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     used_at INTEGER NOT NULL,
     scenario TEXT NOT NULL,
     data_files TEXT NOT NULL
   );
   CREATE TABLE states (
     room INTEGER PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
     tick INTEGER NOT NULL DEFAULT 0,
     state TEXT NOT NULL
   );
   CREATE TABLE links (
     hash TEXT PRIMARY KEY,
     room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
     rank TEXT NOT NULL,
     alliance INTEGER
   );
   CREATE TABLE seats_off_map (
     room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
     seat TEXT NOT NULL,
     PRIMARY KEY (room, seat)
   );
   CREATE TABLE orders (
     id INTEGER PRIMARY KEY,
     room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
     tick INTEGER NOT NULL,
     alliance INTEGER NOT NULL,
     command TEXT NOT NULL
   );
   CREATE INDEX orders_by_room ON orders (room);`,
  `CREATE TABLE checkpoints (
     room INTEGER PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
     tick INTEGER NOT NULL,
     state BLOB NOT NULL
   );
   CREATE TABLE histories (
     id INTEGER PRIMARY KEY,
     room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
     bytes BLOB NOT NULL
   );
   CREATE INDEX histories_by_room ON histories (room);
   CREATE TABLE replay_chunks (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
     bytes BLOB NOT NULL
   );
   CREATE INDEX replay_chunks_by_room ON replay_chunks (room);`,
];

export function openDatabase(file: string): Database.Database {
  try {
    if (file !== IN_MEMORY) mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    const database = new Database(file);
    // The lock keeps out a second server, which would fight the same battles again.
    database.exec(`PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = NORMAL;
      PRAGMA foreign_keys = ON;`);
    const [version] = database.prepare('PRAGMA user_version').raw().get() as [number];
    if (version > MIGRATIONS.length) throw new Error('it was written by a newer Bastide');
    // With no migration to run nothing is written, so the server can start on a full disk.
    const migrations = MIGRATIONS.map(
      (migration, index) => `${migration} PRAGMA user_version = ${index + 1};`,
    ).slice(version);
    // In WAL mode a write outlives a kill without waiting for the disk. Without it, it is only slower.
    unlessDiskFull(() => namingFaults(() => database.exec('PRAGMA journal_mode = WAL')));
    database.exec(`BEGIN EXCLUSIVE; ${migrations.join('')} COMMIT;`);
    return database;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'SQLITE_BUSY' ? 'another server is using it' : message;
    throw new InputError(file, `cannot hold the rooms (${cause}); choose another --database`);
  }
}

export function closeDatabase(database: Database.Database): void {
  // libsql lets go of the file only when its statements are collected, so the lock is given up by hand.
  const unlock = 'PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL; PRAGMA user_version;';
  try {
    unlessDiskFull(() => namingFaults(() => database.exec(unlock)));
  } finally {
    database.close();
  }
}
