import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Translated } from '@/components/site/translated';

/** A deck may hold children's faces, so these pages are not indexed and have no preview card. */
export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('decks.list');
  return { title: t('title'), robots: { index: false, follow: false }, openGraph: null, twitter: null };
}

export default function DecksLayout({ children }: { readonly children: ReactNode }): ReactNode {
  return <Translated namespaces={['decks', 'table']}>{children}</Translated>;
}
