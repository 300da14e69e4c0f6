import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { Doorway } from '@/components/site/doorway';
import { Link } from '@/components/site/link';
import { visitor } from '@/lib/accounts/request';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('account.deleted'))('title'), robots: { index: false } };
}

export default async function DeletedPage(): Promise<ReactNode> {
  if (await visitor()) redirect('/account');
  const t = await getTranslations('account.deleted');
  return (
    <Doorway title={t('title')} lead={t('text')}>
      <Link href="/" className="btn btn-primary w-full">
        {t('home')}
      </Link>
    </Doorway>
  );
}
