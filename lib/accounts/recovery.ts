/** The two ways back from a forgotten password: a link by email, and a new password from whoever runs the site. */
import { hash, randomBytes, randomInt } from 'node:crypto';
import { and, eq, gt, lte, sql } from 'drizzle-orm';
import { withDb } from '@/db';
import { resetLinks, users } from '@/db/schema';
import { type Letter, type MailSettings, sendMail } from '@/lib/mail';
import { accountWith, replacePassword } from './credentials';
import { hasAny, mailProblem, newPasswordProblems, tidyMail } from './fields';
import type { Problems } from './form';
import { allow, inTurn } from './rate-limit';

/** Whether a link may be asked for. It never looks at the accounts, so neither its answer nor its time tells of one. */
export async function admitLinkRequest(givenMail: string, address: string): Promise<Problems | null> {
  const mail = tidyMail(givenMail);
  if (mailProblem(mail)) return { mail: mailProblem(mail) };
  if (!(await allow('reset-links-by-address', address))) return { form: 'too-many-attempts' };
  // Earlier links stay good, so whoever uses up this limit for somebody else has sent them a way in.
  return (await allow('reset-links-by-mail', mail)) ? null : { form: 'too-many-links' };
}

/** Emails a link, if the email has an account. Run it after the answer. */
export async function sendLink(settings: MailSettings, mail: string, write: (link: string) => Letter): Promise<void> {
  await withDb((db) => db.delete(resetLinks).where(lte(resetLinks.expiresAt, sql`now()`)));
  const account = await accountWith(mail);
  if (!account) return;
  const token = randomBytes(32).toString('base64url');
  await withDb((db) =>
    db.insert(resetLinks).values({
      tokenHash: hash('sha256', token),
      userId: account.id,
      sessionVersion: account.sessionVersion,
      expiresAt: sql`now() + interval '1 hour'`,
    }),
  );
  // A browser sends nobody what follows the #, so the token is in no access log and no Referer.
  await sendMail(settings, tidyMail(mail), write(`${settings.site}/reset-password#${token}`));
}

/** Sets the password of the account that a link was sent to. That ends its sessions and all of its links. */
export async function spendLink(
  given: Readonly<Record<'token' | 'password' | 'confirmation', string>>,
): Promise<{ readonly mail: string } | { readonly problems: Problems }> {
  const tokenHash = hash('sha256', given.token);
  return inTurn(tokenHash, async () => {
    const [account] = await withDb((db) =>
      db
        .select({ id: users.id, sessionVersion: users.sessionVersion })
        .from(resetLinks)
        .innerJoin(users, and(eq(users.id, resetLinks.userId), eq(users.sessionVersion, resetLinks.sessionVersion)))
        .where(and(eq(resetLinks.tokenHash, tokenHash), gt(resetLinks.expiresAt, sql`now()`))),
    );
    if (!account) return { problems: { form: 'link-dead' } };
    const problems = newPasswordProblems(given.password, given.confirmation);
    if (hasAny(problems)) return { problems };
    const mail = await replacePassword(account, given.password);
    return mail ? { mail } : { problems: { form: 'link-dead' } };
  });
}

/** The operator reads it out or writes it down, so no two of these look alike. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

const group = (): string => Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');

/** Gives the account a new random password and ends its sessions. Null if nobody has that email. */
export async function resetPassword(mail: string): Promise<string | null> {
  const account = await accountWith(mail);
  if (!account) return null;
  const password = Array.from({ length: 4 }, group).join('-');
  return (await replacePassword(account, password)) ? password : resetPassword(mail);
}
