import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useSeatNames } from '@/components/table/use-seat-names';
import type { RummyTypes } from '@/lib/games/rummy/types';
import type { Kept } from '@/lib/games/rummy/verify';
import type { TableView } from '@/lib/games/table';

/** All that a check written from docs/shuffle.md takes in. */
export function ShuffleValues({
  table,
  kept,
}: {
  readonly table: TableView<RummyTypes>;
  readonly kept: Kept;
}): ReactNode {
  const t = useTranslations('rooms');
  const names = useSeatNames(table);
  const values = [
    [t('verify.seed'), table.seed],
    [t('verify.shown'), table.commitment],
    [t('verify.keptCommitment'), kept.commitment],
    [t('verify.keptSalt'), kept.salt],
    ...names.map((name, seat) => [t('verify.saltOf', { number: seat + 1, name }), table.seats[seat]?.salt]),
    [t('create.cards'), String(table.options.initialCards)],
  ];

  return (
    <details className="mt-3">
      <summary className="py-2.5 font-bold">{t('verify.values')}</summary>
      <dl className="m-0 text-sm">
        {values.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value ? <code className="break-all text-ink">{value}</code> : t('verify.none')}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
