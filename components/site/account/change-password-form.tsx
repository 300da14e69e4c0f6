'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { FormAction } from '@/lib/accounts/form';
import { AccountForm } from './account-form';

const FIELDS = [
  { name: 'current', label: 'current', autoComplete: 'current-password' },
  { name: 'password', label: 'new', autoComplete: 'new-password', hint: 'password' },
  { name: 'confirmation', label: 'newConfirmation', autoComplete: 'new-password' },
] as const;

interface Props {
  readonly action: FormAction;
  /** Tells a password manager which entry to update. */
  readonly mail: string;
}

export function ChangePasswordForm({ action, mail }: Props): ReactNode {
  const t = useTranslations('account.change');
  return (
    <section className="border-t-2 border-dashed pt-4">
      <h2 className="mb-1 text-xl">{t('title')}</h2>
      <p className="mb-2 text-sm text-muted">{t('text')}</p>
      <AccountForm action={action} fields={FIELDS} submit={t('submit')} done={t('done')}>
        <input type="email" autoComplete="username" value={mail} readOnly hidden />
      </AccountForm>
    </section>
  );
}
