'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { FormAction } from '@/lib/accounts/form';
import { withNext } from '@/lib/accounts/next-path';
import { Link } from '../link';
import { AccountForm } from './account-form';

const FIELDS = [
  { name: 'mail', label: 'mail', autoComplete: 'email' },
  { name: 'password', label: 'password', autoComplete: 'current-password' },
] as const;

interface Props {
  readonly action: FormAction;
  readonly next: string;
  /** Without email, the FAQ says whom to ask for a new password. */
  readonly sendsMail: boolean;
}

export function SignInForm({ action, next, sendsMail }: Props): ReactNode {
  const t = useTranslations('account.signIn');
  return (
    <>
      <AccountForm action={action} fields={FIELDS} submit={t('submit')}>
        <input type="hidden" name="next" value={next} />
      </AccountForm>
      <Link href={withNext('/sign-up', next)} className="btn btn-outline-secondary mt-4 w-full">
        {t('instead')}
      </Link>
      <Link
        href={sendsMail ? withNext('/forgot-password', next) : '/faq#forgotten'}
        className="mx-auto mt-2 -mb-2 block w-fit py-3 text-sm font-bold"
      >
        {t(sendsMail ? 'forgot' : 'forgotten')}
      </Link>
    </>
  );
}
