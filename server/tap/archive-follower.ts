import { createReadStream } from 'node:fs';
import { InputError } from '../../src/engine/input-error';
import { MucapReader, NO_CAPTURE } from '../../src/engine/siege/net/recording/mucap';
import { systemCause } from '../system-cause';
import { Archive, byNumber, isAbandoned, type Part } from './archive';
import type { SiegeWatch } from './siege-watch';

/** How far one login's parts have been read. */
interface Reading {
  connection: number;
  reader: MucapReader;
  path: string;
  offset: number;
  /** Where the capture's clock begins on the watch's. */
  startSecond: number;
  warnings: number;
  hasFailed?: boolean;
}

/** Reads the newest login of an operator's archive as it grows. It polls, since a network share tells of no change. */
export class ArchiveFollower {
  private readonly archive: Archive;
  private reading?: Reading;

  constructor(
    private readonly folder: string,
    private readonly watch: SiegeWatch,
  ) {
    this.archive = new Archive(folder);
  }

  /** Whether the part in hand has turned out to be no capture. */
  get hasFailed(): boolean {
    return this.reading?.hasFailed === true;
  }

  /** False while the folder holds no capture. Throws an InputError for what cannot be read. */
  async readOn(): Promise<boolean> {
    const parts = await this.archive.partsToFollow().catch((error: unknown) => {
      throw new InputError(this.folder, `cannot be followed (${systemCause(error)})`);
    });
    if (parts.length === 0) return false;
    let reading = this.reading;
    const current = parts.find(({ path }) => path === reading?.path);
    if (!reading || !current || current.size < reading.offset) reading = this.begin(parts[0]!);
    for (const part of parts)
      if (byNumber(part.path, reading.path) >= 0) await this.read(reading, part);
    if (isAbandoned(parts)) this.watch.take({ type: 'closed', connection: reading.connection });
    this.watch.publish();
    return true;
  }

  private begin({ path }: Part): Reading {
    const last = this.reading?.connection ?? 0;
    this.watch.take({ type: 'closed', connection: last });
    this.watch.take({ type: 'opened', connection: last + 1 });
    const start = { offset: 0, warnings: 0, startSecond: Date.now() / 1000 };
    return (this.reading = { connection: last + 1, reader: new MucapReader(path), path, ...start });
  }

  private async read(reading: Reading, { path, size, mtimeMs }: Part): Promise<void> {
    const { reader, connection, startSecond } = reading;
    const take = (packets: ReturnType<MucapReader['push']>): void => {
      for (const { ms, bytes } of packets)
        this.watch.takeCaptured(connection, bytes, {
          second: startSecond + ms / 1000,
          wallMs: mtimeMs,
        });
    };
    if (path !== reading.path) {
      take(reader.end());
      reader.nextPart(path);
      Object.assign(reading, { path, offset: 0, hasFailed: false });
    }
    if (reading.hasFailed || size <= reading.offset) return;
    try {
      for await (const chunk of createReadStream(path, { start: reading.offset, end: size - 1 })) {
        reading.offset += chunk.length;
        take(reader.push(chunk));
      }
      refuseOtherText(path, reader);
    } catch (error) {
      reading.hasFailed = error instanceof InputError;
      throw reading.hasFailed
        ? error
        : new InputError(path, `cannot be read (${systemCause(error)})`);
    }
    const { warnings } = reader;
    if (warnings.length > reading.warnings) this.watch.report(`${warnings.join('. ')}.`);
    reading.warnings = warnings.length;
  }
}

/** The reader waits for more lines before it gives up, and they may never come. */
function refuseOtherText(
  path: string,
  { packetLines, warnings, startTime = '0' }: MucapReader,
): void {
  if (packetLines === 0 && (warnings.length > 0 || !/\d/.test(startTime)))
    throw new InputError(path, NO_CAPTURE);
}
