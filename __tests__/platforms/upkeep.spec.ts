/** The embedded database's folder levels off. `npm run bench -- storage` shows the same with real games. */
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { connectionTo } from '@/db/pglite';
import { seedPeople } from '@/scripts/harness/people';
import { startSite } from '@/scripts/harness/site';
import { expect } from '../browser/support/fixtures';
import { test } from '../browser/support/hosting';

const logFilesIn = (dataFolder: string) =>
  fs.readdirSync(path.join(dataFolder, 'database', 'pg_wal')).filter((name) => /^[0-9A-F]{24}$/.test(name)).length;

async function megabytesToReplay(db) {
  const [{ bytes }] = await db.query('select pg_current_wal_lsn() - redo_lsn as bytes from pg_control_checkpoint()');
  return bytes / 1024 ** 2;
}

/** A deck's picture is replaced again and again: dead rows, index entries and long values, 64 kB at a time. */
async function startChurn(db) {
  const [{ id }] = await seedPeople(db, 1);
  await db.query(`insert into decks (user_id, title, draft) values ($1, '', '{}')`, [id]);
  const replace = `with old as (delete from pictures)
    insert into pictures (id, deck_id, bytes) select gen_random_uuid(), id, $1 from decks`;
  return async (times: number) => {
    for (let count = 0; count < times; count++) {
      await db.query(replace, [randomBytes(64 * 1024)]);
    }
    const [{ bytes }] = await db.query(`select pg_total_relation_size('pictures')::int as bytes`);
    return bytes / 1024 ** 2;
  };
}

test('under steady writing the log and the tables level off, and the planner has statistics', async ({ own }) => {
  const site = await own(startSite());
  const churn = await startChurn(site.db);
  const sizes = [];
  while (sizes.length < 4) {
    sizes.push(await churn(150));
    await expect.poll(() => megabytesToReplay(site.db), { intervals: [20] }).toBeLessThan(8);
  }
  // Each round writes 10 MB.
  expect(sizes[3]).toBeLessThan(22);
  await expect.poll(() => logFilesIn(site.dataFolder)).toBeLessThanOrEqual(2);
  expect(await site.db.query(`select from pg_stats where tablename = 'pictures'`)).not.toEqual([]);
});

test('a site that is killed each day, after too little play for upkeep to fall due, does not grow', async ({ own }) => {
  const site = await own(startSite());
  const churn = await startChurn(site.db);
  const firstDay = await churn(50);
  for (let day = 2; day <= 3; day++) {
    await site.kill();
    await site.start();
    expect(await churn(50)).toBeLessThan(firstDay * 1.25);
  }
});

test('a folder with a long log opens whole and shrinks, whether its site was stopped or killed', async ({ own }) => {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'sobremesa-long-log-'));
  await own(Promise.resolve({ remove: () => fs.rmSync(root, { recursive: true }) }));
  const [stopped, killed] = ['stopped', 'killed'].map((name) => path.join(root, name));
  fs.mkdirSync(stopped);
  // PGlite with its own settings and no upkeep, as release 1.0.0 ran it.
  const connection = connectionTo(await PGlite.create(path.join(stopped, 'database')));
  await connection.migrate();
  for (let file = 0; file < 12; file++) {
    await seedPeople(connection, 1);
    await connection.query('select pg_switch_wal()', []);
  }
  fs.cpSync(stopped, killed, { recursive: true });
  await connection.close();

  for (const folder of [stopped, killed]) {
    expect(logFilesIn(folder)).toBeGreaterThanOrEqual(12);
    const site = await own(startSite({ env: { SOBREMESA_DATA: folder } }));
    expect(await site.db.query('select from users')).toHaveLength(12);
    expect(logFilesIn(folder)).toBeLessThanOrEqual(2);
    await site.stop();
  }
});
