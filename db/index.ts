import type { Connection, Database } from './connection';
import { databaseUrl, dataFolder, directDatabaseUrl, isOnVercel } from './environment';
import { connectToPostgres } from './postgres';
import { shared } from './shared';

const current = shared('connection', (): { connection?: Promise<Connection> } => ({}));

/** Opens the database that the environment names, without migrating it. */
export async function connect(): Promise<Connection> {
  const url = databaseUrl();
  if (url) return connectToPostgres(url, directDatabaseUrl());
  const { connectToPglite } = await import('./pglite');
  return connectToPglite(dataFolder());
}

async function connectAndMigrate(): Promise<Connection> {
  const connection = await connect();
  try {
    // On Vercel the build has migrated, and a function should start at once.
    if (!isOnVercel()) await connection.migrate();
    return connection;
  } catch (error) {
    await connection.close();
    throw error;
  }
}

/** The process's one connection, opened on first use. A failure to open it is tried again by the next caller. */
export function getConnection(): Promise<Connection> {
  return (current.connection ??= connectAndMigrate().catch((error: unknown) => {
    current.connection = undefined;
    throw error;
  }));
}

/**
 * Runs queries that Drizzle builds. Next logs any error that a page or an action throws, and a failed query's error
 * repeats its parameters: a deck's secret link, say, or the names on its cards. So only the driver's message and
 * code leave here.
 */
export async function withDb<Result>(work: (db: Database) => PromiseLike<Result>): Promise<Result> {
  const { db } = await getConnection();
  try {
    return await work(db);
  } catch (error) {
    const cause = (error as { cause?: NodeJS.ErrnoException }).cause;
    throw cause ? Object.assign(new Error(cause.message), { code: cause.code }) : error;
  }
}

/** Leaves nothing open on a database server. The connection goes on working. */
export async function releaseConnections(): Promise<void> {
  await (await current.connection)?.release?.();
}

export async function closeConnection(): Promise<void> {
  const { connection } = current;
  current.connection = undefined;
  await (await connection)?.close();
}
