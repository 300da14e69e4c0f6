import { eq } from 'drizzle-orm';
import { withDb } from '@/db';
import { users } from '@/db/schema';
import { type Claim, userOf } from './caller';
import { checkCredentials } from './credentials';
import { hasAny, newPasswordProblems } from './fields';
import type { Problems } from './form';
import { replacePassword } from './password';

interface Account {
  readonly id: string;
  readonly name: string;
  readonly mail: string;
}

/** The caller's own account: the only way to an email address. */
export async function ownAccount(claim: Claim): Promise<Account | null> {
  const user = await userOf(claim);
  if (!user) return null;
  const [row] = await withDb((db) => db.select({ mail: users.mail }).from(users).where(eq(users.id, user.id)));
  return row ? { ...user, mail: row.mail } : null;
}

/** A session left open on a shared computer isn't enough to take over or destroy an account. */
async function afterProof(
  claim: Claim,
  password: string,
  change: (account: Account) => Promise<unknown>,
): Promise<Problems | null> {
  const account = await ownAccount(claim);
  if (!account) return { form: 'signed-out' };
  if (!password) return { current: 'password-missing' };
  const verdict = await checkCredentials({ mail: account.mail, password }, claim.address);
  if (verdict === 'wrong-credentials') return { current: 'wrong-password' };
  if (verdict === 'too-many-attempts') return { form: verdict };
  await change(account);
  return null;
}

/** Ends every session, the caller's too. */
export async function changePassword(
  claim: Claim,
  given: Readonly<Record<'current' | 'password' | 'confirmation', string>>,
): Promise<Problems | null> {
  const problems = newPasswordProblems(given.password, given.confirmation);
  if (hasAny(problems)) return problems;
  return afterProof(claim, given.current, ({ mail }) => replacePassword(mail, given.password));
}

/** What the person owns goes with their row. `releaseSeats` first takes them out of the games that others keep. */
export function deleteAccount(
  claim: Claim,
  password: string,
  releaseSeats: (userId: string) => Promise<void>,
): Promise<Problems | null> {
  return afterProof(claim, password, async ({ id }) => {
    await releaseSeats(id);
    await withDb((db) => db.delete(users).where(eq(users.id, id)));
  });
}
