import { execFileSync } from 'node:child_process';
import { findPostgres, startPostgres } from '@/scripts/harness/postgres';

/** Builds the site if it is stale, and starts a PostgreSQL for the workers to share if none is given. */
export default async function globalSetup() {
  if (process.env.BASE_URL) return;
  execFileSync(process.execPath, ['scripts/launcher/bootstrap.mjs', 'build'], { stdio: 'inherit' });
  if (process.env.TEST_DATABASE_URL || !findPostgres()) return;
  const server = await startPostgres(['fsync=off']);
  process.env.TEST_DATABASE_URL = server.url;
  return () => server.remove();
}
