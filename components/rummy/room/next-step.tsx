import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { TableView } from '@/lib/games/table';
import felt from '../felt/felt.module.css';
import styles from './waiting-room.module.css';

interface Props {
  readonly table: Pick<TableView, 'seats' | 'mine' | 'host' | 'settings'>;
  readonly hostName: string;
  /** The viewer had a seat, and lost it. */
  readonly wasFreed: boolean;
  readonly onJoin: () => void;
  readonly onStart: () => void;
}

/** The middle of the waiting room: what the table is waiting for, and the viewer's part in it. */
export function NextStep({ table, hostName, wasFreed, onJoin, onStart }: Props): ReactNode {
  const t = useTranslations('rooms.room');
  const count = table.seats.filter((sitter) => !sitter).length;
  const isSeated = table.mine.length > 0;
  const isHost = table.mine.includes(table.host);

  function status(): string {
    if (wasFreed) return t('status.freed');
    if (!isSeated) return count > 0 ? t('status.invited', { count }) : t('status.full');
    if (count > 0) return t(isHost ? 'status.fill' : 'status.waiting', { count });
    if (table.settings.startsItself) return t('status.shuffling');
    return isHost ? t('status.ready') : t('status.waitingForHost', { name: hostName });
  }

  return (
    <div className={styles.middle}>
      <p role="status" className="m-0 font-bold wrap-anywhere md:text-lg">
        {status()}
      </p>
      {!isSeated && count > 0 && (
        <button type="button" className={`${felt.gold} ${felt.large}`} onClick={onJoin}>
          {t('join')}
        </button>
      )}
      {isSeated && count > 0 && (
        <div className="md:hidden">
          <a href="#invite" className={felt.quiet}>
            {t('invite')}
          </a>
        </div>
      )}
      {isHost && !table.settings.startsItself && (
        <button type="button" className={`${felt.gold} ${felt.large}`} disabled={count > 0} onClick={onStart}>
          {t('start')}
        </button>
      )}
    </div>
  );
}
