import { RefusedRequest } from '../../src/engine/siege/net/live/requests';

export class DiskFull extends RefusedRequest {
  constructor(cause?: unknown) {
    super(
      "The server's disk is full, so it takes no order or other change. You can still watch. Tell whoever runs the server",
      { cause },
    );
  }
}

/** Its cause may quote a side's plans, and so is for the log alone. */
export class UnreadableRoom extends Error {
  constructor(
    cause: unknown,
    private readonly room?: number,
  ) {
    super('The server cannot read this room. Its log says why', { cause });
  }

  logLine(room = this.room): string {
    const subject = room === undefined ? 'A room' : `Room ${room}`;
    return `${subject} cannot be read, and is left as it is: ${(this.cause as Error).message}`;
  }
}

/** Runs work on the database, and names the two faults that a server must outlive. */
export function namingFaults<Result>(work: () => Result, room?: number): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof UnreadableRoom && room) throw new UnreadableRoom(error.cause, room);
    const { code = '' } = error as NodeJS.ErrnoException;
    // A quota that is used up shows as a failed write.
    if (code === 'SQLITE_FULL' || code === 'SQLITE_IOERR_WRITE') throw new DiskFull(error);
    const isDamage = error instanceof SyntaxError || /^(SQLITE_(CORRUPT|IOERR)|Z_)/.test(code);
    throw isDamage ? new UnreadableRoom(error, room) : error;
  }
}

export function unlessDiskFull(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof DiskFull)) throw error;
  }
}
