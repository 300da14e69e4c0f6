'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { FormAction } from '@/lib/accounts/form';
import { Dialog } from '../dialog';
import { AccountForm } from './account-form';

const FIELDS = [{ name: 'current', label: 'password', autoComplete: 'current-password' }] as const;

export function DeleteAccount({ action }: { readonly action: FormAction }): ReactNode {
  const t = useTranslations('account.delete');
  const [isAsking, setAsking] = useState(false);
  return (
    <section className="mt-4 border-t-2 border-dashed pt-4">
      <h2 className="mb-1 text-xl">{t('title')}</h2>
      <p className="mb-3 text-sm text-muted">{t('text')}</p>
      <button type="button" className="btn btn-outline-secondary w-full" onClick={() => setAsking(true)}>
        {t('open')}
      </button>
      <Dialog title={t('question')} isOpen={isAsking} onClose={() => setAsking(false)}>
        <p>{t('warning')}</p>
        <AccountForm action={action} fields={FIELDS} submit={t('submit')} tone="btn-danger" />
        <button type="button" className="btn btn-outline-secondary mt-4 w-full" onClick={() => setAsking(false)}>
          {t('cancel')}
        </button>
      </Dialog>
    </section>
  );
}
