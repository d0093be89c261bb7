import { join } from 'node:path';
import Database from 'libsql';
import { scratchFolder } from './bastide';
import { startServer } from './live';

/** A database that holds one room, as a server left it on stopping. */
export async function leftBehind(prepare) {
  const database = join(scratchFolder(), 'rooms.db');
  const server = await startServer({ database });
  const room = await server.openRoom();
  await prepare(server, room);
  await server.close();
  return { database, room };
}

export function rewrite(file, change) {
  const database = new Database(file);
  database.exec(change);
  database.close();
}

export function rowsOf(file, query) {
  const database = new Database(file);
  const rows = database.prepare(query).raw().all();
  database.close();
  return rows;
}
