import { connect } from '@/db';
import { databaseUrl, directDatabaseUrl } from '@/db/environment';
import { markAsProduction, refuseProduction } from '@/db/production';
import { authSecret } from '@/lib/accounts/secret';
import { mailSettings } from '@/lib/mail';
import { buildForPackage, buildWhenStale, runNext } from './build';
import { runCommand } from './commands';
import { explainDatabaseFault, exitOnSetupError } from './faults';

/** Functions don't migrate, so the build does: last, so that a failed build leaves the database as it was. */
async function buildForVercel(): Promise<void> {
  const addresses = [databaseUrl(), directDatabaseUrl()].filter((address) => address !== null);
  authSecret();
  mailSettings();
  const { VERCEL_ENV, VERCEL_PROJECT_PRODUCTION_URL: domain } = process.env;
  const isProduction = VERCEL_ENV === 'production';
  if (!isProduction) await refuseProduction(addresses, domain ? `https://${domain}` : null).catch(explainDatabaseFault);
  const connection = await connect().catch(explainDatabaseFault);
  try {
    await buildWhenStale();
    await connection.migrate().catch(explainDatabaseFault);
    if (isProduction) await markAsProduction(connection, addresses).catch(explainDatabaseFault);
    console.error('The database is up to date.');
  } finally {
    await connection.close();
  }
}

function run(task: string, args: readonly string[]): Promise<void> {
  switch (task) {
    case 'build':
    case 'prepare':
      return buildForPackage();
    case 'vercel-build':
      return buildForVercel();
    case 'dev':
      return runNext(['dev', '--hostname', '127.0.0.1', ...args], 'development');
    case 'start':
      return runCommand(args, buildWhenStale);
    default:
      return runCommand([task, ...args]);
  }
}

/** What only a checkout can do, besides the commands of `sobremesa`. bootstrap.mjs calls it. */
export const runTask = (task: string, args: readonly string[]): Promise<void> =>
  run(task, args).catch(exitOnSetupError);
