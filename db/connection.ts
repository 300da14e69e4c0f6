import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

export type Database = PgDatabase<PgQueryResultHKT>;

/** Sends SQL text with its parameters, and gives the rows back in the same shape on either driver. */
export type Query = (text: string, parameters: unknown[]) => Promise<unknown[]>;

/** What the app needs from a database, whether a PostgreSQL server or the embedded one. */
export interface Connection {
  readonly driver: 'postgres' | 'pglite';
  /** Inside `db.transaction`, use only the transaction: `db` itself would deadlock PGlite. */
  readonly db: Database;
  readonly query: Query;
  transaction<Result>(work: (query: Query) => Promise<Result>): Promise<Result>;
  /**
   * Hears other processes' NOTIFY on a channel. `onListening` runs each time the listener connects, since notices
   * sent while it was away are lost. After `onDropped` it hears no more, until it is asked again.
   */
  listen(
    channel: string,
    onNotice: (payload: string) => void,
    onListening: () => void,
    onDropped: () => void,
  ): Promise<void>;
  /** Gives a server its connections back, the listener's too. The next query opens another. */
  release?(): Promise<void>;
  migrate(): Promise<void>;
  close(): Promise<void>;
}
