import type { Connection, Database } from './connection';
import { databaseUrl, dataFolder, directDatabaseUrl, isOnVercel } from './environment';
import { connectToPostgres } from './postgres';
import { printQueryErrorsSafely } from './query-errors';
import { shared } from './shared';

const current = shared('connection', (): { connection?: Promise<Connection> } => ({}));

/** Opens the database that the environment names, without migrating it. */
export async function connect(): Promise<Connection> {
  printQueryErrorsSafely();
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

export async function getDb(): Promise<Database> {
  return (await getConnection()).db;
}

export async function closeConnection(): Promise<void> {
  const { connection } = current;
  current.connection = undefined;
  await (await connection)?.close();
}
