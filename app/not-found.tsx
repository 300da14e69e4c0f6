import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Doorway } from '@/components/site/doorway';
import { Link } from '@/components/site/link';
import { GAME_KINDS } from '@/lib/games/table';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('pages.notFound'))('title') };
}

export default async function NotFoundPage(): Promise<ReactNode> {
  const t = await getTranslations();
  return (
    <Doorway title={t('pages.notFound.title')} lead={t('pages.notFound.text')}>
      <div className="grid gap-3">
        {GAME_KINDS.map((game) => (
          <Link key={game} href={`/${game}`} className="btn btn-primary">
            {t(`pages.home.games.${game}.play`)}
          </Link>
        ))}
        <Link href="/" className="btn btn-outline-secondary">
          {t('site.home')}
        </Link>
      </div>
    </Doorway>
  );
}
