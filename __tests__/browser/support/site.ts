import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { type App, type AppOptions, startApp } from '@/scripts/harness/app';

export interface Db {
  /** Gives the rows. Pass JSON as text: `query('update games set board = $1::jsonb', [JSON.stringify(board)])`. */
  query(text: string, parameters?: unknown[]): Promise<Record<string, never>[]>;
}

export type Site = App & { db: Db; dataFolder: string; remove(): Promise<void> };

function dbOf(app: App): Db {
  return {
    query: (text, parameters = []) =>
      new Promise((resolve, reject) => {
        const id = randomUUID();
        const server = app.process();
        server.on('message', function hear(answer) {
          if (answer.id !== id) return;
          server.off('message', hear);
          if (answer.error) reject(new Error(answer.error));
          else resolve(answer.rows);
        });
        server.send({ id, text, parameters });
      }),
  };
}

/** The production build, started by the real launcher with a new data folder: on PGlite unless given a database. */
export async function startSite(options: Partial<AppOptions> = {}): Promise<Site> {
  const dataFolder = fs.mkdtempSync(path.join(os.tmpdir(), 'sobremesa-data-'));
  if (options.user?.uid) fs.chownSync(dataFolder, options.user.uid, options.user.gid);
  // As a data URL it loads for any user, wherever the checkout is.
  const bridge = fs.readFileSync(path.join(__dirname, 'sql-bridge.mjs'), 'base64');
  const app = await startApp({
    ...options,
    env: { SOBREMESA_DATA: dataFolder, ...options.env },
    nodeArguments: ['--import', `data:text/javascript;base64,${bridge}`],
  });
  async function remove() {
    await app.stop();
    fs.rmSync(dataFolder, { recursive: true, force: true });
  }
  return { ...app, db: dbOf(app), dataFolder, remove };
}
