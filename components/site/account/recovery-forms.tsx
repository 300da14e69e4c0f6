'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { FormAction, Problems } from '@/lib/accounts/form';
import { withNext } from '@/lib/accounts/next-path';
import { Link } from '../link';
import { AccountForm } from './account-form';

const MAIL = [{ name: 'mail', label: 'mail', autoComplete: 'email' }] as const;
const NEW_PASSWORD = [
  { name: 'password', label: 'new', autoComplete: 'new-password', hint: 'password' },
  { name: 'confirmation', label: 'newConfirmation', autoComplete: 'new-password' },
] as const;

export function ForgotPasswordForm({
  action,
  next,
}: {
  readonly action: FormAction;
  readonly next: string;
}): ReactNode {
  const t = useTranslations('account.forgot');
  return (
    <>
      <AccountForm action={action} fields={MAIL} submit={t('submit')} done={t('done')} />
      <Link href={withNext('/sign-in', next)} className="btn btn-outline-secondary mt-2 w-full">
        {t('back')}
      </Link>
    </>
  );
}

export function ResetPasswordForm({ action }: { readonly action: FormAction }): ReactNode {
  const t = useTranslations('account');
  const [isDone, setDone] = useState(false);

  /** The link's token is in the address's fragment, which only the browser has. */
  async function send(typed: FormData): Promise<Problems | null> {
    typed.set('token', location.hash.slice(1));
    const problems = await action(typed);
    setDone(!problems);
    return problems;
  }

  return (
    <>
      {!isDone && <AccountForm action={send} fields={NEW_PASSWORD} submit={t('reset.submit')} />}
      <div role="status">{isDone && <p className="alert alert-success m-0">{t('reset.done')}</p>}</div>
      <Link
        href={isDone ? '/' : '/forgot-password'}
        className={`btn mt-4 w-full ${isDone ? 'btn-primary' : 'btn-outline-secondary'}`}
      >
        {t(isDone ? 'deleted.home' : 'reset.again')}
      </Link>
    </>
  );
}
