import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ABSENCE_LIMIT_MS } from '@/lib/games/table';
import styles from '../play/banner.module.css';
import type { Scene } from '../scene';
import { useServerNow } from './use-server-now';

export function HeldSeat({ scene }: { readonly scene: Scene }): ReactNode {
  const t = useTranslations('rummy.seats');
  return (
    <div className={styles.banner}>
      <p role="alert">{t('youAreHeld')}</p>
      <button type="button" className="btn btn-secondary" onClick={() => scene.handle.command({ type: 'take-back' })}>
        {t('takeBack')}
      </button>
    </div>
  );
}

/** With no clock to move the game on, the others may hand a seat that is long absent to a bot. */
export function AbsentSeat({ scene }: { readonly scene: Scene }): ReactNode {
  const t = useTranslations('rummy.seats');
  const { table, command } = scene.handle;
  const now = useServerNow(table.now);
  const seat = table.seats.findIndex(
    (sitter, number) =>
      !table.mine.includes(number) && !sitter?.isHeld && now - (sitter?.absentSince ?? now) >= ABSENCE_LIMIT_MS,
  );
  if (table.settings.clock > 0 || seat < 0) return null;

  const name = scene.names[seat];
  return (
    <div className={styles.banner}>
      <p role="alert">{t('longAbsent', { name })}</p>
      <button type="button" className="btn btn-secondary" onClick={() => command({ type: 'hand-over', seat })}>
        {t('handOver', { name })}
      </button>
    </div>
  );
}
