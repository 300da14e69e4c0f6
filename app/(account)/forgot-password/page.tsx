import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { ForgotPasswordForm } from '@/components/site/account/recovery-forms';
import { Doorway } from '@/components/site/doorway';
import { Translated } from '@/components/site/translated';
import { safeNextPath } from '@/lib/accounts/next-path';
import { mailSettings } from '@/lib/mail';
import { requestResetLink } from '../actions';
import type { EntranceProps } from '../entrance';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('account.forgot'))('title'), robots: { index: false } };
}

export default async function ForgotPasswordPage({ searchParams }: EntranceProps): Promise<ReactNode> {
  const [t, { next }] = await Promise.all([getTranslations('account.forgot'), searchParams]);
  if (!mailSettings()) notFound();
  return (
    <Doorway title={t('title')} lead={t('lead')}>
      <Translated namespaces={['account']}>
        <ForgotPasswordForm action={requestResetLink} next={safeNextPath(next)} />
      </Translated>
    </Doorway>
  );
}
