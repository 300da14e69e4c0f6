import fs from 'node:fs';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import type { Connection, Query } from './connection';
import { migrationsFolder } from './environment';
import { lockFolder } from './folder-lock';

const queryOn =
  (client: Pick<PGlite, 'query'>): Query =>
  async (text, parameters) =>
    (await client.query(text, parameters)).rows;

export function connectionTo(client: PGlite, onClose: () => void = () => {}): Connection {
  const db = drizzle(client);
  return {
    driver: 'pglite',
    db,
    query: queryOn(client),
    transaction: (work) => client.transaction((tx) => work(queryOn(tx))),
    // The folder's lock means that there is no other process to hear from.
    listen: async () => {},
    migrate: () => migrate(db, { migrationsFolder: migrationsFolder() }),
    async close() {
      await client.close();
      onClose();
    },
  };
}

/** A kill during PGlite's first start ruins its folder, so the folder gets its name only once it is whole. */
async function createDatabase(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  fs.rmSync(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished)).close();
  fs.renameSync(unfinished, folder);
}

export async function connectToPglite(dataFolder: string): Promise<Connection> {
  fs.mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  const release = lockFolder(dataFolder);
  const folder = path.join(/* turbopackIgnore: true */ dataFolder, 'database');
  if (!fs.existsSync(folder)) await createDatabase(folder);
  return connectionTo(await PGlite.create(folder), release);
}
