import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseEnv } from 'node:util';
import { getConnection } from '@/db';
import { databaseUrl, dataFolder, SetupError } from '@/db/environment';
import { explainDatabaseFault, explainFolderFault } from './faults';

function settingsIn(file: string): NodeJS.Dict<string> {
  try {
    return parseEnv(fs.readFileSync(file, 'utf8'));
  } catch {
    throw new SetupError(`This user may not read ${path.resolve(file)}: change its permissions.`);
  }
}

/**
 * Takes the settings and the data folder from where the command was run, and then moves to the package's root,
 * where the build, the decks and the migrations are.
 */
export function enterPackage(): void {
  for (const file of ['.env.local', '.env'].filter((name) => fs.existsSync(name) && fs.statSync(name).isFile())) {
    for (const [name, value] of Object.entries(settingsIn(file))) process.env[name] ??= value;
  }
  Object.assign(process.env, { SOBREMESA_DATA: dataFolder(), NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' });
  // This runs compiled, from dist/.
  process.chdir(fileURLToPath(new URL('..', import.meta.url)));
}

/** Opens and migrates the database. Next's bundles then share this connection. */
export async function openDatabase(): Promise<void> {
  await getConnection().catch(databaseUrl() ? explainDatabaseFault : explainFolderFault);
}
