import type Database from 'libsql';
import { readDocument } from '../../src/engine/documents/document';
import type { DataFiles, RoomRules } from '../../src/engine/live/room-rules';
import type { Role, RoomState } from '../../src/engine/live/room-state';
import type { Input } from '../../src/engine/siege/model/command';
import { MOST_PLAYERS, scenarioKind, type Scenario } from '../../src/engine/siege/scenario';
import { closeDatabase, openDatabase } from './database';
import { migrateState } from './stored-state';

export interface StoredRoom {
  scenario: Scenario;
  files: DataFiles;
  state: RoomState;
  tick: number;
}

type Value = string | number | null;

/** Every call returns once what it wrote would outlive a kill. */
export class Store {
  private readonly database: Database.Database;
  private readonly statements = new Map<string, Database.Statement<[Value[]]>>();

  constructor(file: string) {
    this.database = openDatabase(file);
  }

  close(): void {
    closeDatabase(this.database);
  }

  addRoom(rules: RoomRules, state: RoomState, links: Map<string, Role>, now: number): void {
    this.database.transaction(() => {
      const room = this.run(
        'INSERT INTO rooms (used_at, scenario, data_files) VALUES (?, ?, ?)',
        now,
        JSON.stringify(rules.scenario),
        JSON.stringify(rules.files),
      );
      this.run('INSERT INTO states (room, state) VALUES (?, ?)', room, JSON.stringify(state));
      for (const [hash, { rank, alliance = null }] of links)
        this.run('INSERT INTO links VALUES (?, ?, ?, ?)', hash, room, rank, alliance);
    })();
  }

  room(id: number): StoredRoom {
    const [scenario, files, state, tick] = this.rows<[string, string, string, number]>(
      'SELECT scenario, data_files, state, tick FROM rooms JOIN states ON room = id WHERE id = ?',
      id,
    )[0]!;
    const read = readDocument(scenarioKind, 'The stored scenario', scenario);
    return {
      scenario: read,
      files: JSON.parse(files),
      state: migrateState(JSON.parse(state), read.seed),
      tick,
    };
  }

  countRooms(): number {
    return this.rows<[number]>('SELECT count(*) FROM rooms')[0]![0];
  }

  /** A damaged one is left out, to be refused when somebody asks for its room. */
  states(): { id: number; state: RoomState }[] {
    const rows = this.rows<[number, string]>(
      'SELECT room, state FROM states WHERE json_valid(state)',
    );
    return rows.map(([id, state]) => ({ id, state: migrateState(JSON.parse(state), 0) }));
  }

  roomsUnusedSince(time: number): number[] {
    return this.rows<[number]>('SELECT id FROM rooms WHERE used_at < ?', time).flat();
  }

  markUsed(room: number, now: number): void {
    this.run('UPDATE rooms SET used_at = ? WHERE id = ?', now, room);
  }

  deleteRoom(room: number): void {
    this.run('DELETE FROM rooms WHERE id = ?', room);
  }

  link(hash: string): { room: number; role: Role } | undefined {
    const sql = 'SELECT room, rank, alliance FROM links WHERE hash = ?';
    const [row] = this.rows<[number, string, number | null]>(sql, hash);
    return row && { room: row[0], role: { rank: row[1], alliance: row[2] ?? undefined } as Role };
  }

  /** A battle's clock and orders go with it. */
  saveState(room: number, state: RoomState, isNewRound: boolean): void {
    this.database.transaction(() => {
      this.run('UPDATE states SET state = ? WHERE room = ?', JSON.stringify(state), room);
      if (!isNewRound) return;
      this.saveTick(room, 0);
      this.run('DELETE FROM orders WHERE room = ?', room);
    })();
  }

  saveTick(room: number, tick: number): void {
    this.run('UPDATE states SET tick = ? WHERE room = ?', tick, room);
  }

  addOrder(room: number, { tick, alliance, command }: Input): void {
    const sql = 'INSERT INTO orders (room, tick, alliance, command) VALUES (?, ?, ?, ?)';
    this.run(sql, room, tick, alliance, JSON.stringify(command));
  }

  orders(room: number): Input[] {
    const sql = 'SELECT tick, alliance, command FROM orders WHERE room = ? ORDER BY id';
    const rows = this.rows<[number, number, string]>(sql, room);
    return rows.map(([tick, alliance, command]) => ({
      tick,
      alliance,
      command: JSON.parse(command),
    }));
  }

  isOnMap(room: number, seat: string): boolean {
    return (
      this.rows('SELECT 1 FROM seats_off_map WHERE room = ? AND seat = ?', room, seat).length === 0
    );
  }

  /** A members' link makes any number of seats, so only so many are remembered. */
  saveOnMap(room: number, seat: string, onMap: boolean): void {
    if (onMap) this.run('DELETE FROM seats_off_map WHERE room = ? AND seat = ?', room, seat);
    else {
      const sql = `INSERT OR IGNORE INTO seats_off_map SELECT ?, ?
        WHERE (SELECT count(*) FROM seats_off_map WHERE room = ?) < ${MOST_PLAYERS}`;
      this.run(sql, room, seat, room);
    }
  }

  /** Gives the id of the row that it added. */
  private run(sql: string, ...values: Value[]): number {
    return Number(this.statement(sql).run(values).lastInsertRowid);
  }

  private rows<Row extends Value[]>(sql: string, ...values: Value[]): Row[] {
    return this.statement(sql).raw().all(values) as Row[];
  }

  private statement(sql: string): Database.Statement<[Value[]]> {
    if (!this.statements.has(sql)) this.statements.set(sql, this.database.prepare<[Value[]]>(sql));
    return this.statements.get(sql)!;
  }
}
