import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { type App, type AppOptions, startApp } from './app';

export interface Db {
  /** Gives the rows. Pass JSON as text: `query('update games set board = $1::jsonb', [JSON.stringify(board)])`. */
  query<Row = Record<string, never>>(text: string, parameters?: unknown[]): Promise<Row[]>;
}

export interface Site extends App {
  readonly db: Db;
  readonly dataFolder: string;
  remove(): Promise<void>;
}

interface Reply<Row> {
  readonly id: string;
  readonly rows: Row[];
  readonly error?: string;
}

function dbOf(app: App): Db {
  return {
    query: <Row>(text: string, parameters: unknown[] = []) =>
      new Promise<Row[]>((resolve, reject) => {
        const id = randomUUID();
        const server = app.process();
        server.setMaxListeners(0).on('message', function hear(reply: Reply<Row>) {
          if (reply.id !== id) return;
          server.off('message', hear);
          if (reply.error) reject(new Error(reply.error));
          else resolve(reply.rows);
        });
        server.send({ id, text, parameters });
      }),
  };
}

/** The production build, started by the real launcher with a new data folder: on PGlite unless given a database. */
export async function startSite(options: Partial<AppOptions> = {}): Promise<Site> {
  const dataFolder = fs.mkdtempSync(path.join(os.tmpdir(), 'sobremesa-data-'));
  if (options.user?.uid && options.user.gid) fs.chownSync(dataFolder, options.user.uid, options.user.gid);
  // As a data URL it loads for any user, wherever the checkout is.
  const bridge = fs.readFileSync(path.join(__dirname, 'sql-bridge.mjs'), 'base64');
  const app = await startApp({
    ...options,
    env: { SOBREMESA_DATA: dataFolder, ...options.env },
    nodeArguments: [...(options.nodeArguments ?? []), '--import', `data:text/javascript;base64,${bridge}`],
  });
  async function remove(): Promise<void> {
    await app.stop();
    fs.rmSync(dataFolder, { recursive: true, force: true });
  }
  return { ...app, db: dbOf(app), dataFolder, remove };
}
