import { getConnection, withDb } from '@/db';
import { orWhenDiskFull } from '@/db/disk-full';
import { databaseUrl, dataFolder } from '@/db/environment';
import { games, users } from '@/db/schema';
import { explainDatabaseFault, explainFolderFault } from './faults';

/** Opens and migrates the database. Next's bundles then share this connection. */
export async function openDatabase(): Promise<void> {
  await getConnection().catch(databaseUrl() ? explainDatabaseFault : explainFolderFault);
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Says which database is open and what it holds, so that a wrong one is noticed at once. It gives no password. */
export async function describeDatabase(): Promise<string> {
  const url = databaseUrl();
  const server = url && URL.parse(url);
  const place = server ? `at ${server.host}${server.pathname}` : url ? 'at DATABASE_URL' : `in ${dataFolder()}`;
  const counting = withDb((db) => Promise.all([db.$count(users), db.$count(games)]));
  const counts = await orWhenDiskFull(counting, null);
  if (!counts) return `The database ${place} will open once its disk has room.`;
  const [accounts, tables] = counts;
  if (accounts + tables === 0) return `The database ${place} is empty.`;
  return `The database ${place} holds ${counted(accounts, 'account')} and ${counted(tables, 'game')}.`;
}
