import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { TableIcon } from '../icons';
import type { Scene } from '../scene';
import styles from './status-bar.module.css';

/** The server's clock, running on from its last reading. The device's own may be set to any time. */
export function useServerNow(reading: number): number {
  const [tick, setTick] = useState({ reading, now: reading });

  useEffect(() => {
    const start = Date.now();
    const timer = setInterval(() => setTick({ reading, now: reading + Date.now() - start }), 1000);
    return () => clearInterval(timer);
  }, [reading]);

  return tick.reading === reading ? tick.now : reading;
}

const HURRY_SECONDS = 10;

export function TurnClock({ scene }: { readonly scene: Scene }): ReactNode {
  const t = useTranslations('rummy.turn');
  const { deadline, now: reading } = scene.handle.table;
  const now = useServerNow(reading);
  if (deadline === null) return null;

  const count = Math.max(0, Math.round((deadline - now) / 1000));
  const isShort = count <= HURRY_SECONDS;
  return (
    <>
      <span role="timer" aria-label={t('secondsLeft', { count })} className={styles.clock} data-short={isShort}>
        <TableIcon name="clock" />
        {count}
      </span>
      <span aria-live="assertive" className="sr-only">
        {isShort && scene.isMyTurn && t('hurry')}
      </span>
    </>
  );
}
