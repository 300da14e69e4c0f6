import { eq } from 'drizzle-orm';
import { withDb } from '@/db';
import { users } from '@/db/schema';
import { mailProblem, tidyMail } from './fields';
import { matches } from './password';
import { allow, refund } from './rate-limit';

export interface Credentials {
  readonly mail: string;
  readonly password: string;
}

type Verdict = { readonly id: string; readonly sessionVersion: number } | 'wrong-credentials' | 'too-many-attempts';

/** The one place where a password is tried, so every way of guessing one meets the same limits. */
export async function checkCredentials(given: Credentials, address: string): Promise<Verdict> {
  const mail = tidyMail(given.mail);
  if (mailProblem(mail)) return 'wrong-credentials';
  if (!(await allow('sign-in-failures-by-address', address))) return 'too-many-attempts';
  if (!(await allow('sign-in-failures-by-mail', mail))) {
    // Nothing was tried, and one person who keeps pressing the button shouldn't lock out the whole class.
    await refund('sign-in-failures-by-address', address);
    return 'too-many-attempts';
  }

  const user = (await withDb((db) => db.select().from(users).where(eq(users.mail, mail)))).at(0);
  if (!(await matches(given.password, user?.password)) || !user) return 'wrong-credentials';

  await Promise.all([refund('sign-in-failures-by-address', address), refund('sign-in-failures-by-mail', mail)]);
  return { id: user.id, sessionVersion: user.sessionVersion };
}
