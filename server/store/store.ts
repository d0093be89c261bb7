import type Database from 'libsql';
import type { RoomRules } from '../../src/engine/siege/net/live/room-rules';
import type { Role, RoomState } from '../../src/engine/siege/net/live/room-state';
import { MOST_PLAYERS } from '../../src/engine/siege/model/forces';
import { BattleStore } from './battle-store';
import type { PackedCheckpoint } from './checkpoint';
import { closeDatabase, openDatabase } from './database';
import { namingFaults, UnreadableRoom } from './faults';
import { Sql } from './sql';
import type { StoredState } from './stored-state';

/** A room's scenario and data files, as JSON. They may be large, so the main thread does not parse them. */
export interface RoomTexts {
  scenario: string;
  files: string;
}

/** It is stored whole or not at all. */
export interface RoomUpdate {
  state?: RoomState;
  /** If so, all that was kept of the last battle goes. */
  isNewRound?: boolean;
  tick?: number;
  checkpoint?: PackedCheckpoint;
  usedAt?: number;
}

/** Every call returns once what it wrote would outlive a kill. Any may throw DiskFull or UnreadableRoom. */
export class Store {
  readonly battles: BattleStore;
  private readonly database: Database.Database;
  private readonly sql: Sql;

  constructor(file: string) {
    this.database = openDatabase(file);
    this.sql = new Sql(this.database);
    this.battles = new BattleStore(this.sql);
  }

  close(): void {
    closeDatabase(this.database);
  }

  /** Gives its id. */
  addRoom(rules: RoomRules, state: RoomState, links: Map<string, Role>, now: number): number {
    return this.sql.transaction(() => {
      const room = this.sql.run(
        'INSERT INTO rooms (used_at, scenario, data_files) VALUES (?, ?, ?)',
        now,
        JSON.stringify(rules.scenario),
        JSON.stringify(rules.files),
      );
      this.sql.run('INSERT INTO states (room, state) VALUES (?, ?)', room, JSON.stringify(state));
      for (const [hash, { rank, alliance = null }] of links)
        this.sql.run('INSERT INTO links VALUES (?, ?, ?, ?)', hash, room, rank, alliance);
      return room;
    });
  }

  texts(room: number): RoomTexts {
    const sql = 'SELECT scenario, data_files FROM rooms WHERE id = ?';
    const [scenario, files] = this.rowOf<[string, string]>(sql, room);
    return { scenario, files };
  }

  state(room: number): { state: StoredState; tick: number } {
    const sql = 'SELECT state, tick FROM states WHERE room = ?';
    const [state, tick] = this.rowOf<[string, number]>(sql, room);
    return { state: namingFaults(() => JSON.parse(state), room), tick };
  }

  roomIds(): number[] {
    return this.sql.rows<[number]>('SELECT id FROM rooms').flat();
  }

  roomsUnusedSince(time: number): number[] {
    return this.sql.rows<[number]>('SELECT id FROM rooms WHERE used_at < ?', time).flat();
  }

  deleteRoom(room: number): void {
    this.sql.run('DELETE FROM rooms WHERE id = ?', room);
  }

  link(hash: string): { room: number; role: Role } | undefined {
    const sql = 'SELECT room, rank, alliance FROM links WHERE hash = ?';
    const [row] = this.sql.rows<[number, string, number | null]>(sql, hash);
    return row && { room: row[0], role: { rank: row[1], alliance: row[2] ?? undefined } as Role };
  }

  update(room: number, { state, isNewRound, tick, checkpoint, usedAt }: RoomUpdate): void {
    const newTick = isNewRound ? 0 : tick;
    this.sql.transaction(() => {
      if (state)
        this.sql.run('UPDATE states SET state = ? WHERE room = ?', JSON.stringify(state), room);
      if (newTick !== undefined)
        this.sql.run('UPDATE states SET tick = ? WHERE room = ?', newTick, room);
      if (usedAt !== undefined)
        this.sql.run('UPDATE rooms SET used_at = ? WHERE id = ?', usedAt, room);
      if (isNewRound) this.battles.clear(room);
      if (checkpoint) this.battles.addCheckpoint(room, checkpoint);
    });
  }

  isOnMap(room: number, seat: string): boolean {
    return (
      this.sql.rows('SELECT 1 FROM seats_off_map WHERE room = ? AND seat = ?', room, seat)
        .length === 0
    );
  }

  /** A members' link makes any number of seats, so only so many are remembered. */
  saveOnMap(room: number, seat: string, onMap: boolean): void {
    if (onMap) this.sql.run('DELETE FROM seats_off_map WHERE room = ? AND seat = ?', room, seat);
    else {
      const sql = `INSERT OR IGNORE INTO seats_off_map SELECT ?, ?
        WHERE (SELECT count(*) FROM seats_off_map WHERE room = ?) < ${MOST_PLAYERS}`;
      this.sql.run(sql, room, seat, room);
    }
  }

  private rowOf<Row extends (string | number)[]>(sql: string, room: number): Row {
    const [row] = namingFaults(() => this.sql.rows<Row>(sql, room), room);
    if (!row) throw new UnreadableRoom(new Error('a row of it is missing'), room);
    return row;
  }
}
