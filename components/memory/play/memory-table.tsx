'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { AgainButton } from '@/components/table/again-button';
import { FriendGate } from '@/components/table/friend-gate';
import { Gone } from '@/components/table/gone';
import { TableNotices } from '@/components/table/table-notices';
import { useSeatNames } from '@/components/table/use-seat-names';
import { useTable } from '@/components/table/use-table';
import type { Card } from '@/lib/games/memory/cards';
import { predictor } from '@/lib/games/memory/predictor';
import type { Memory } from '@/lib/games/memory/types';
import type { TableActions, TableView } from '@/lib/games/table';
import { Welcome } from '../setup/welcome';
import { Play } from './play';

interface Props {
  readonly initial: TableView<Memory>;
  readonly actions: TableActions;
  /** The table's kit, in the page's language. */
  readonly cards: readonly Card<string>[];
}

export function MemoryTable({ initial, actions, cards }: Props): ReactNode {
  const t = useTranslations('memory');
  const handle = useTable<Memory>({ initial, actions }, predictor);
  const { table } = handle;
  const names = useSeatNames(table);
  if (handle.connection === 'gone') return <Gone startPath="/memory" />;

  return (
    <>
      {table.game ? (
        <Play
          key={table.id}
          view={table.game}
          cards={cards}
          names={names}
          seats={table.seats}
          restartButton={
            <AgainButton
              handle={handle}
              startPath="/memory"
              label={t('restart')}
              className={`btn ${table.status === 'finished' ? 'btn-secondary' : 'btn-outline-secondary'}`}
            />
          }
          onMove={handle.play}
        />
      ) : (
        <Welcome images={cards.map(({ image }) => image)}>
          <FriendGate handle={handle} buttonClass="btn-secondary" />
        </Welcome>
      )}
      <TableNotices handle={handle} leadsToNext explain={(code) => t(`refusals.${code}`)} />
    </>
  );
}
