import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Link } from '@/components/site/link';
import { EmptySeats } from '../felt/empty-seats';
import felt from '../felt/felt.module.css';

export function ClosedTable(): ReactNode {
  const t = useTranslations('rooms');
  return (
    <main id="main" className="mx-auto max-w-xl px-3 py-10">
      <div className={`${felt.felt} grid justify-items-center gap-4 px-5 py-10 text-center`}>
        <EmptySeats />
        <h1 className="m-0 text-3xl font-black">{t('room.closed')}</h1>
        <p className={`${felt.soft} m-0`}>{t('room.closedHint')}</p>
        <Link href="/rummy" className={`${felt.gold} ${felt.large}`}>
          {t('toLobby')}
        </Link>
      </div>
    </main>
  );
}
