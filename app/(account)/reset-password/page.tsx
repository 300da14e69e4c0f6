import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { ResetPasswordForm } from '@/components/site/account/recovery-forms';
import { Doorway } from '@/components/site/doorway';
import { Translated } from '@/components/site/translated';
import { mailSettings } from '@/lib/mail';
import { resetPassword } from '../actions';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('account.reset'))('title'), robots: { index: false } };
}

export default async function ResetPasswordPage(): Promise<ReactNode> {
  const t = await getTranslations('account.reset');
  if (!mailSettings()) notFound();
  return (
    <Doorway title={t('title')} lead={t('lead')}>
      <Translated namespaces={['account']}>
        <ResetPasswordForm action={resetPassword} />
      </Translated>
    </Doorway>
  );
}
