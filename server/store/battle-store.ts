import { inflateSync } from 'node:zlib';
import type { Input } from '../../src/engine/siege/model/command';
import { joinHistoryTexts, NO_HISTORY_TEXT, type HistoryText } from '../room/history';
import { unpackHistory, type PackedCheckpoint } from './checkpoint';
import { namingFaults } from './faults';
import type { Sql } from './sql';

/** All that a battle is resumed from. */
export interface StoredBattle {
  /** The simulator's state at the last checkpoint, if there has been one. */
  state?: Uint8Array;
  /** Up to that checkpoint. */
  history: HistoryText;
  /** From that checkpoint on. */
  inputs: Input[];
}

/** What is kept of each room's present battle: its orders, its last checkpoint, its history and its replay. */
export class BattleStore {
  constructor(private readonly sql: Sql) {}

  read(room: number): StoredBattle {
    const { sql } = this;
    const [last] = sql.rows<[number, Uint8Array]>(
      'SELECT tick, state FROM checkpoints WHERE room = ?',
      room,
    );
    const histories = sql.rows<[Uint8Array]>(
      'SELECT bytes FROM histories WHERE room = ? ORDER BY id',
      room,
    );
    const orders = sql.rows<[number, number, string]>(
      'SELECT tick, alliance, command FROM orders WHERE room = ? AND tick >= ? ORDER BY id',
      room,
      last?.[0] ?? 0,
    );
    return namingFaults(
      () => ({
        state: last && inflateSync(last[1]),
        history: histories
          .map(([bytes]) => unpackHistory(bytes))
          .reduce(joinHistoryTexts, NO_HISTORY_TEXT),
        inputs: orders.map(([tick, alliance, text]) => ({
          tick,
          alliance,
          command: JSON.parse(text),
        })),
      }),
      room,
    );
  }

  addOrder(room: number, { tick, alliance, command }: Input): void {
    const sql = 'INSERT INTO orders (room, tick, alliance, command) VALUES (?, ?, ?, ?)';
    this.sql.run(sql, room, tick, alliance, JSON.stringify(command));
  }

  addCheckpoint(room: number, { tick, state, histories, replay }: PackedCheckpoint): void {
    const { sql } = this;
    sql.run('INSERT OR REPLACE INTO checkpoints VALUES (?, ?, ?)', room, tick, state);
    for (const history of histories)
      sql.run('INSERT INTO histories (room, bytes) VALUES (?, ?)', room, history);
    for (const chunk of replay)
      sql.run('INSERT INTO replay_chunks (room, bytes) VALUES (?, ?)', room, chunk);
  }

  clear(room: number): void {
    for (const table of ['orders', 'checkpoints', 'histories', 'replay_chunks'])
      this.sql.run(`DELETE FROM ${table} WHERE room = ?`, room);
  }

  replayChunkIds(room: number): number[] {
    const sql = 'SELECT id FROM replay_chunks WHERE room = ? ORDER BY id';
    return this.sql.rows<[number]>(sql, room).flat();
  }

  /** Undefined once its room has moved on to another battle. */
  replayChunk(id: number): Uint8Array | undefined {
    return this.sql.rows<[Uint8Array]>('SELECT bytes FROM replay_chunks WHERE id = ?', id)[0]?.[0];
  }
}
