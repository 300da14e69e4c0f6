import path from 'node:path';

/** A fault in how the site was set up. Its message is one line that the operator can act on. */
export class SetupError extends Error {}

export const isOnVercel = (): boolean => Boolean(process.env.VERCEL);

/** Where the embedded database and the generated secret live. */
export function dataFolder(): string {
  return path.resolve(/* turbopackIgnore: true */ process.env.SOBREMESA_DATA || '.data');
}

/** The PostgreSQL server to use, or null for the embedded database. */
export function databaseUrl(): string | null {
  const url = process.env.DATABASE_URL || process.env.POSTGRES_URL;
  if (!url && isOnVercel()) throw new SetupError('Attach a Postgres database to the project, or set DATABASE_URL.');
  return url || null;
}

/** The same database without a pooler in front, under the names that Neon and Supabase give it. */
export function directDatabaseUrl(): string | null {
  return process.env.DATABASE_URL_UNPOOLED || process.env.POSTGRES_URL_NON_POOLING || null;
}

export function migrationsFolder(): string {
  return path.join(/* turbopackIgnore: true */ process.cwd(), 'db', 'migrations');
}
