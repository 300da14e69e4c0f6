import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { playSound } from '@/components/site/sound';
import type { GameTypes } from '@/lib/games/game';
import { TABLE_REFUSALS, type TableRefusal } from '@/lib/games/table';
import styles from './table.module.css';
import type { TableHandle } from './use-table';

const REFUSAL_MS = 5000;
const SHARED_CODES = [...TABLE_REFUSALS, 'server-fault'] as const;

type OwnRefusal<T extends GameTypes> = Exclude<T['refusal'], TableRefusal>;

interface Props<T extends GameTypes> {
  readonly handle: TableHandle<T>;
  /** Translates the game's own refusals. */
  readonly explain: (code: OwnRefusal<T>) => string;
}

/** Says, over the table, that the connection is lost or the disk full, or why a move was refused. */
export function TableNotices<T extends GameTypes>({ handle, explain }: Props<T>): ReactNode {
  const t = useTranslations('table');
  const { refusal, connection, table } = handle;
  const [expired, setExpired] = useState<typeof refusal>(null);

  useEffect(() => {
    if (!refusal) return;
    playSound('error');
    const timer = setTimeout(() => setExpired(refusal), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refusal]);

  const shared = SHARED_CODES.find((code) => code === refusal?.code);
  const isRefused = refusal !== null && refusal !== expired;
  const isOver = table.status === 'closed' && !table.successor && table.game !== null;
  return (
    <div className={styles.notices} role="status">
      {connection === 'offline' && (
        <p className={`${styles.notice} ${styles.offline}`}>
          <span className={styles.spinner} aria-hidden="true" />
          {t('offline')}
        </p>
      )}
      {connection === 'disk-full' && !(isRefused && shared === 'disk-full') && (
        <p className={styles.notice}>{t('diskFull')}</p>
      )}
      {(connection === 'gone' || isOver) && (
        <p className={styles.notice}>
          {t(isOver ? 'closed' : 'gone')} <a href={`/${table.kind}`}>{t('newGame')}</a>
        </p>
      )}
      {isRefused && (
        <p className={`${styles.notice} ${styles.refusal}`} role="alert">
          {shared ? t(`refusals.${shared}`) : explain(refusal.code as OwnRefusal<T>)}
        </p>
      )}
    </div>
  );
}
