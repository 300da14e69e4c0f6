import { eq } from 'drizzle-orm';
import { withDb } from '@/db';
import { users } from '@/db/schema';
import { hasAny, mailProblem, nameKey, nameProblem, newPasswordProblems, tidyMail, tidyName } from './fields';
import type { Problems } from './form';
import { hashPassword } from './password';
import { allow, forget } from './rate-limit';

type Registration = Readonly<Record<'name' | 'mail' | 'password' | 'confirmation', string>>;

/** Makes an account, or says what stands in the way. */
export async function register(given: Registration, address: string): Promise<Problems | null> {
  const [username, mail] = [tidyName(given.name), tidyMail(given.mail)];
  const problems = {
    name: nameProblem(username),
    mail: mailProblem(mail),
    ...newPasswordProblems(given.password, given.confirmation),
  };
  if (hasAny(problems)) return problems;
  if (!(await allow('sign-ups-by-address', address))) return { form: 'too-many-attempts' };

  const usernameKey = nameKey(username);
  const password = await hashPassword(given.password);
  const made = await withDb((db) =>
    db
      .insert(users)
      .values({ mail, username, usernameKey, password })
      .onConflictDoNothing()
      .returning({ id: users.id }),
  );
  if (made.length > 0) {
    // Someone who kept trying to sign in before they had an account must not be locked out of the new one.
    await forget('sign-in-failures-by-mail', mail);
    return null;
  }

  const isMailTaken = (await withDb((db) => db.$count(users, eq(users.mail, mail)))) > 0;
  const isNameTaken = !isMailTaken || (await withDb((db) => db.$count(users, eq(users.usernameKey, usernameKey)))) > 0;
  return { name: isNameTaken ? 'name-taken' : undefined, mail: isMailTaken ? 'mail-taken' : undefined };
}
