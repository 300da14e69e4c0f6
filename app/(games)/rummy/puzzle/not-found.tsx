import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Doorway } from '@/components/site/doorway';
import { Link } from '@/components/site/link';

export default function NoPuzzle(): ReactNode {
  const t = useTranslations('puzzle.missing');
  return (
    <Doorway title={t('title')} lead={t('text')}>
      <Link href="/rummy/puzzle" className="btn btn-primary btn-lg w-full">
        {t('today')}
      </Link>
    </Doorway>
  );
}
