import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Dialog } from '@/components/site/dialog';
import { Link } from '@/components/site/link';

/** Leads back to the first screen. It lies close to the cards, so in the middle of a game it asks first. */
export function NewPlayers({ asksFirst }: { readonly asksFirst: boolean }): ReactNode {
  const t = useTranslations('memory.newPlayers');
  const [isAsking, setIsAsking] = useState(false);

  if (!asksFirst) {
    return (
      <Link href="/memory" className="btn btn-outline-secondary">
        {t('label')}
      </Link>
    );
  }
  return (
    <>
      <button type="button" className="btn btn-outline-secondary" onClick={() => setIsAsking(true)}>
        {t('label')}
      </button>
      <Dialog title={t('ask')} isOpen={isAsking} onClose={() => setIsAsking(false)}>
        <div className="flex flex-wrap gap-3">
          <button type="button" className="btn btn-outline-secondary grow" onClick={() => setIsAsking(false)}>
            {t('stay')}
          </button>
          <Link href="/memory" className="btn btn-primary grow">
            {t('label')}
          </Link>
        </div>
      </Dialog>
    </>
  );
}
