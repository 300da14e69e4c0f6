'use server';

import { redirect } from 'next/navigation';
import { isDiskFull } from '@/db/disk-full';
import { endSession, startSession } from '@/lib/accounts/auth';
import { hasAny, mailProblem, tidyMail } from '@/lib/accounts/fields';
import type { FieldName, Problems } from '@/lib/accounts/form';
import { safeNextPath } from '@/lib/accounts/next-path';
import * as own from '@/lib/accounts/own-account';
import { register } from '@/lib/accounts/register';
import { currentClaim } from '@/lib/accounts/request';
import { logFault } from '@/lib/log';
import { releaseSeats } from '@/lib/tables/housekeeping';

type Typed = Record<FieldName | 'next', string>;

/** Anything that isn't text, from a form, counts as left blank. */
function typedIn(form: unknown): Typed {
  const text = (name: keyof Typed): string => {
    const value = form instanceof FormData ? form.get(name) : null;
    return typeof value === 'string' ? value : '';
  };
  const names = ['name', 'mail', 'password', 'confirmation', 'current', 'next'] as const;
  return Object.fromEntries(names.map((name) => [name, text(name)])) as Typed;
}

/** An outage is an answer like any other, so that the form keeps what was typed. */
async function attempt(doing: string, work: () => Promise<Problems | null>): Promise<Problems | null> {
  try {
    return await work();
  } catch (error) {
    logFault(doing, error);
    return { form: isDiskFull(error) ? 'disk-full' : 'unavailable' };
  }
}

export async function signIn(form: FormData): Promise<Problems | null> {
  const typed = typedIn(form);
  const blanks: Problems = {
    mail: mailProblem(tidyMail(typed.mail)),
    password: typed.password ? undefined : 'password-missing',
  };
  if (hasAny(blanks)) return blanks;
  return (await attempt('Signing in', () => startSession(typed))) ?? redirect(safeNextPath(typed.next));
}

export async function signUp(form: FormData): Promise<Problems | null> {
  const typed = typedIn(form);
  const { address } = await currentClaim();
  const problems = await attempt('Registering', async () => (await register(typed, address)) ?? startSession(typed));
  return problems ?? redirect(safeNextPath(typed.next));
}

export async function signOut(): Promise<void> {
  await endSession();
  redirect('/');
}

export async function changePassword(form: FormData): Promise<Problems | null> {
  const typed = typedIn(form);
  return attempt('Changing a password', async () => {
    const claim = await currentClaim();
    const account = await own.ownAccount(claim);
    if (!account) return { form: 'signed-out' };
    // The change ends every session, so this browser is given a new one.
    return (await own.changePassword(claim, typed)) ?? startSession({ mail: account.mail, password: typed.password });
  });
}

export async function deleteAccount(form: FormData): Promise<Problems | null> {
  const claim = await currentClaim();
  const problems = await attempt('Deleting an account', () =>
    own.deleteAccount(claim, typedIn(form).current, releaseSeats),
  );
  if (problems) return problems;
  await endSession();
  redirect('/account/deleted');
}
