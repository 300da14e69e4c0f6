import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { TableNotices } from '@/components/table/table-notices';
import type { TableHandle } from '@/components/table/use-table';
import type { RummyTypes } from '@/lib/games/rummy/types';
import felt from '../felt/felt.module.css';

interface Props {
  readonly handle: TableHandle<RummyTypes>;
  readonly picture: ReactNode;
}

/** The moment between one click and the deal, while this browser keeps the commitment and sends its salt. */
export function Shuffling({ handle, picture }: Props): ReactNode {
  const t = useTranslations('rooms.room');
  return (
    <main
      id="main"
      className={`${felt.felt} ${felt.screen} place-content-center justify-items-center gap-4 text-center`}
    >
      <div className="mb-4 [--card-width:5rem]">{picture}</div>
      <h1 className="m-0 text-2xl font-black">{t('status.shuffling')}</h1>
      <p className={`${felt.soft} m-0 max-w-xs text-sm`}>
        {t('fair')}
        <code className="block break-all text-inherit">{handle.table.commitment}</code>
      </p>
      <TableNotices handle={handle} explain={String} />
    </main>
  );
}
