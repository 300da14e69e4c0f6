import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Doorway } from '@/components/site/doorway';
import { Link } from '@/components/site/link';

export default async function WithdrawnDeckPage(): Promise<ReactNode> {
  const t = await getTranslations();
  return (
    <Doorway title={t('decks.withdrawn.title')} lead={t('decks.withdrawn.text')}>
      <div className="grid gap-3">
        <Link href="/who-is-who" className="btn btn-primary">
          {t('decks.withdrawn.play')}
        </Link>
        <Link href="/" className="btn btn-outline-secondary">
          {t('site.home')}
        </Link>
      </div>
    </Doorway>
  );
}
