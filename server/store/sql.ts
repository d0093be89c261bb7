import type Database from 'libsql';
import { namingFaults } from './faults';

type Value = string | number | Uint8Array | null;

/** Runs statements, each prepared once. Throws DiskFull or UnreadableRoom where that is the cause. */
export class Sql {
  private readonly statements = new Map<string, Database.Statement<[Value[]]>>();

  constructor(private readonly database: Database.Database) {}

  /** Gives the id of the row that it added. */
  run(sql: string, ...values: Value[]): number {
    return namingFaults(() => Number(this.statement(sql).run(values).lastInsertRowid));
  }

  rows<Row extends Value[]>(sql: string, ...values: Value[]): Row[] {
    return namingFaults(() => this.statement(sql).raw().all(values) as Row[]);
  }

  /** libsql's own hides the cause where SQLite has rolled back already, as it does on a full disk. */
  transaction<Result>(work: () => Result): Result {
    const { database } = this;
    return namingFaults(() => {
      database.exec('BEGIN');
      try {
        const result = work();
        database.exec('COMMIT');
        return result;
      } finally {
        if (database.inTransaction) database.exec('ROLLBACK');
      }
    });
  }

  private statement(sql: string): Database.Statement<[Value[]]> {
    if (!this.statements.has(sql)) this.statements.set(sql, this.database.prepare<[Value[]]>(sql));
    return this.statements.get(sql)!;
  }
}
