import bcrypt from 'bcrypt';
import { eq, sql } from 'drizzle-orm';
import { withDb } from '@/db';
import { users } from '@/db/schema';
import { isTooLong } from './fields';

/** Low enough for a class to sign in at once on a small computer. */
const COST = 10;
/** A well-formed hash of nothing, so that an unknown email takes as long to refuse as a wrong password. */
const NOBODYS_HASH = `$2b$${COST}$${'.'.repeat(53)}`;

/** Normalised, because keyboards differ in how they spell "ñ" and "à". */
export function hashPassword(password: string): Promise<string> {
  return bcrypt.hash(password.normalize(), COST);
}

export async function matches(password: string, hash: string | undefined): Promise<boolean> {
  return !isTooLong(password) && bcrypt.compare(password.normalize(), hash ?? NOBODYS_HASH);
}

/** Stores a new password and ends every session. Says whether anybody has that email. */
export async function replacePassword(mail: string, password: string): Promise<boolean> {
  const hash = await hashPassword(password);
  const changed = await withDb((db) =>
    db
      .update(users)
      .set({ password: hash, sessionVersion: sql`${users.sessionVersion} + 1` })
      .where(eq(users.mail, mail))
      .returning({ id: users.id }),
  );
  return changed.length > 0;
}
