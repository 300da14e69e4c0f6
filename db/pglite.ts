import type { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import type { Connection } from './connection';
import { EmbeddedDatabase, queryOn } from './embedded';
import { migrationsFolder } from './environment';

/** All that Drizzle and the app ask of PGlite. */
type Client = Pick<PGlite, 'query' | 'transaction' | 'close'>;

export function connectionTo(client: Client): Connection {
  const db = drizzle({ client: client as PGlite });
  return {
    driver: 'pglite',
    db,
    query: queryOn(client),
    transaction: (work) => client.transaction((tx) => work(queryOn(tx))),
    // The folder's lock means that there is no other process to hear from.
    listen: async () => {},
    migrate: () => migrate(db, { migrationsFolder: migrationsFolder() }),
    close: () => client.close(),
  };
}

/** The folder is opened by `migrate` or by the first query, and always migrated then: a full disk can put that off. */
export function connectToPglite(dataFolder: string): Connection {
  const database = new EmbeddedDatabase(dataFolder, (client) => connectionTo(client).migrate());
  const connection = connectionTo({
    query: (text, parameters, options) => database.use((client) => client.query(text, parameters, options)),
    transaction: (work) => database.use((client) => client.transaction(work)),
    close: () => database.close(),
  });
  return { ...connection, migrate: () => database.start() };
}
