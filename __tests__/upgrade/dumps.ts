/** What each release left in `dumps/`, and the way to put it in the test's database. */
import fs from 'node:fs';
import path from 'node:path';
import { closeConnection, getConnection } from '@/db';

const FOLDER = path.join(__dirname, 'dumps');

export const releases = fs.readdirSync(FOLDER).flatMap((name) => name.match(/^.*(?=\.sql$)/) ?? []);
export const pathOf = (name: string) => path.join(FOLDER, name);
export const fileOf = (name: string) => fs.readFileSync(pathOf(name), 'utf8');

export async function restoreAndMigrate(dump: string) {
  const emptied = 'drop schema public, drizzle cascade; create schema public;';
  // Either driver takes one statement at a time, and this makes one of many.
  await (await getConnection()).query(`do $restore$ begin execute $dump$ ${emptied} ${dump} $dump$; end $restore$`, []);
  // A session remembers the ids of the types that it has met.
  if ((await getConnection()).driver === 'postgres') await closeConnection();
  await (await getConnection()).migrate();
}
