import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Doorway } from '@/components/site/doorway';
import { Link } from '@/components/site/link';

/** Nothing is kept of a deck that was withdrawn, so its links can't be told from ones that never worked. */
export default async function NoSuchGamePage(): Promise<ReactNode> {
  const t = await getTranslations();
  return (
    <Doorway title={t('who.missing.title')} lead={t('who.missing.text')}>
      <div className="grid gap-3">
        <Link href="/who-is-who" className="btn btn-primary">
          {t('table.newGame')}
        </Link>
        <Link href="/" className="btn btn-outline-secondary">
          {t('site.home')}
        </Link>
      </div>
    </Doorway>
  );
}
