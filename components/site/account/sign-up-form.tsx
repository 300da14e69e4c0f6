'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { FormAction } from '@/lib/accounts/form';
import { withNext } from '@/lib/accounts/next-path';
import { Link } from '../link';
import { AccountForm } from './account-form';

const FIELDS = [
  { name: 'name', label: 'name', autoComplete: 'nickname', hint: 'name' },
  { name: 'mail', label: 'mail', autoComplete: 'email', hint: 'mail' },
  { name: 'password', label: 'password', autoComplete: 'new-password', hint: 'password' },
  { name: 'confirmation', label: 'confirmation', autoComplete: 'new-password' },
] as const;

export function SignUpForm({ action, next }: { readonly action: FormAction; readonly next: string }): ReactNode {
  const t = useTranslations('account.signUp');
  return (
    <>
      <AccountForm action={action} fields={FIELDS} submit={t('submit')}>
        <input type="hidden" name="next" value={next} />
      </AccountForm>
      <Link href={withNext('/sign-in', next)} className="btn btn-outline-secondary mt-4 w-full">
        {t('instead')}
      </Link>
    </>
  );
}
