import { type ExecProtocolOptions, type messages, PGlite } from '@electric-sql/pglite';

const SETTINGS = [
  // Two log files: the one being written, and a spare.
  'min_wal_size=32MB',
  'max_wal_size=32MB',
  // ANALYZE then reads 3,000 rows of a table, and not 30,000, while everybody waits.
  'default_statistics_target=10',
  // A table takes its room as it grows, where a full disk fails one statement, and not at a later checkpoint.
  'file_extend_method=write_zeros',
];

/**
 * PGlite on a folder, made safe against a crash of PostgreSQL, such as a log file that can't be written. A server
 * would exit then. PGlite goes on sending it messages, and the next one never returns.
 */
export class Engine extends PGlite {
  private crash: Error | null = null;

  private constructor(folder: string) {
    super(folder, { startParams: [...PGlite.defaultStartParams, ...SETTINGS.flatMap((line) => ['-c', line])] });
  }

  /** Replays the log, if the last engine on this folder was not closed. */
  static async start(folder: string): Promise<Engine> {
    const engine = new Engine(folder);
    try {
      await engine.waitReady;
      return engine;
    } catch (error) {
      await engine.abandon();
      throw error;
    }
  }

  get hasCrashed(): boolean {
    return this.crash !== null;
  }

  /** Every message of a query passes through here, including those that PGlite sends to tidy up after an error. */
  override async execProtocolStream(
    message: Uint8Array,
    options?: ExecProtocolOptions,
  ): Promise<messages.BackendMessage[]> {
    if (this.crash) throw this.crash;
    try {
      return await super.execProtocolStream(message, options);
    } catch (error) {
      if ((error as Partial<messages.DatabaseError>).severity !== 'ERROR') this.crash = error as Error;
      throw error;
    }
  }

  /** Lets go of the files without running PostgreSQL again. As after a kill, the log has all that was committed. */
  async abandon(): Promise<void> {
    this.crash ??= new Error('The embedded database has stopped');
    // An engine that failed early in its start has no files to close.
    await this.fs?.closeFs().catch(() => {});
  }
}
