import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Mutex, type PGlite } from '@electric-sql/pglite';
import type { Query } from './connection';
import { Disk, isOutOfRoom, ROOM_MEGABYTES } from './disk';
import { codeOf, DiskFullError, isDiskFull, orWhenDiskFull } from './disk-full';
import { Engine } from './engine';
import { SetupError } from './environment';
import { lockFolder } from './folder-lock';
import { isUpkeepDue, keepUp, trimLog } from './upkeep';

/** An empty database, and room to write to it. */
const NEW_DATABASE_MEGABYTES = 40 + ROOM_MEGABYTES;
const STATEMENTS_BETWEEN_LOOKS = 50;
/** Between two statements of upkeep, for the requests that came in during the first. */
const BREATH_MS = 25;

const READ_ONLY = '25006';
const NO_SPACE = '53100';
/** PostgreSQL has no code for a spent quota, and reports it as an error of input and output or an internal one. */
const MAY_BE_THE_DISK = /^(58|XX)/;

export const queryOn =
  (client: Pick<PGlite, 'query'>): Query =>
  async (text, parameters) =>
    (await client.query(text, parameters)).rows;

/**
 * The database in a data folder, kept in order and kept from a full disk. With too little room it only reads. If the
 * disk stops it all the same, or won't let it start, it is opened by the first use that finds room.
 */
export class EmbeddedDatabase {
  private readonly disk: Disk;
  private readonly turns = new Mutex();
  private engine: Engine | null = null;
  private unlock?: () => void;
  private isReadOnly = false;
  private isClosed = false;
  private isKeepingUp = false;
  private statements = 0;

  /** `prepare` runs each time that the database is opened, before anything else may use it. */
  constructor(
    private readonly dataFolder: string,
    private readonly prepare: (client: PGlite) => Promise<void>,
  ) {
    this.disk = new Disk(dataFolder);
  }

  /** Tries however little room there is, since opening frees a long log. A full disk only puts the opening off. */
  async start(): Promise<void> {
    const opening = this.turns.runExclusive(() => this.engine ?? this.open());
    await orWhenDiskFull(opening, null);
  }

  /** Runs a statement or a transaction, alone. Throws `DiskFullError` if there is no room for it. */
  use<Result>(work: (client: PGlite) => Promise<Result>): Promise<Result> {
    return this.turns.runExclusive(async () => {
      if (this.isClosed) throw new Error('The embedded database is closed');
      const hasRoom = this.disk.hasRoom();
      if (!hasRoom && !this.engine) throw new DiskFullError();
      const engine = this.engine ?? (await this.open());
      if (hasRoom && ++this.statements % STATEMENTS_BETWEEN_LOOKS === 0) void this.keepUpIfDue();
      try {
        if (this.isReadOnly === hasRoom) await engine.exec(`set default_transaction_read_only = ${!hasRoom}`);
        this.isReadOnly = !hasRoom;
        return await work(engine);
      } catch (error) {
        if (engine.hasCrashed) {
          this.engine = null;
          await engine.abandon();
        }
        throw this.isFromFullDisk(error, engine.hasCrashed) ? new DiskFullError() : error;
      }
    });
  }

  close(): Promise<void> {
    return this.turns.runExclusive(async () => {
      const { engine, unlock } = this;
      [this.engine, this.unlock, this.isClosed] = [null, undefined, true];
      await engine?.close();
      unlock?.();
    });
  }

  private async open(): Promise<Engine> {
    const folder = path.join(/* turbopackIgnore: true */ this.dataFolder, 'database');
    fs.mkdirSync(this.dataFolder, { recursive: true, mode: 0o700 });
    let engine: Engine | undefined;
    try {
      this.unlock ??= lockFolder(this.dataFolder);
      if (!fs.existsSync(folder)) await this.create(folder);
      engine = await Engine.start(folder);
      await trimLog(queryOn(engine));
      await this.prepare(engine);
      // A site that is restarted often may never write enough, in one run, for upkeep to fall due.
      if (this.disk.hasRoom()) await keepUp(queryOn(engine));
      this.isReadOnly = false;
      return (this.engine = engine);
    } catch (error) {
      await engine?.abandon();
      throw !(error instanceof SetupError) && this.isFromFullDisk(error, true) ? new DiskFullError() : error;
    }
  }

  /** A kill during PGlite's first start ruins its folder, so the folder gets its name only once it is whole. */
  private async create(folder: string): Promise<void> {
    const unfinished = `${folder}.new`;
    fs.rmSync(unfinished, { recursive: true, force: true });
    if (!this.disk.takes(NEW_DATABASE_MEGABYTES)) {
      throw new SetupError(`A new database needs ${NEW_DATABASE_MEGABYTES} MB: make room, or set SOBREMESA_DATA.`);
    }
    await (await Engine.start(unfinished)).close();
    fs.renameSync(unfinished, folder);
  }

  private isFromFullDisk(error: unknown, hasStopped: boolean): boolean {
    const code = codeOf(error) ?? '';
    if (code === READ_ONLY) return this.isReadOnly;
    if (code !== NO_SPACE && !isOutOfRoom(error)) {
      return (hasStopped || MAY_BE_THE_DISK.test(code)) && !this.disk.takes(ROOM_MEGABYTES);
    }
    this.disk.markFull();
    return true;
  }

  private async keepUpIfDue(): Promise<void> {
    if (this.isKeepingUp) return;
    this.isKeepingUp = true;
    const query: Query = (text, parameters) => this.use((client) => queryOn(client)(text, parameters));
    try {
      if (await isUpkeepDue(query)) await keepUp((...sent) => setTimeout(BREATH_MS).then(() => query(...sent)));
    } catch (error) {
      if (!this.isClosed && !isDiskFull(error)) console.error(`Upkeep of the database failed: ${String(error)}`);
    } finally {
      this.isKeepingUp = false;
    }
  }
}
