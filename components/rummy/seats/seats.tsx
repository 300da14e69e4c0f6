import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { seatsAfter } from '@/lib/games/rummy/seats';
import type { Scene } from '../scene';
import { SeatTile } from './seat-tile';
import styles from './seats.module.css';
import { useServerNow } from './use-server-now';

const PHRASE_MS = 6000;

/** The opponents, in the order in which they play after the viewer. A spectator sees every seat. */
export function Seats({ scene }: { readonly scene: Scene }): ReactNode {
  const t = useTranslations('rummy');
  const { view, handle, names } = scene;
  const now = useServerNow(handle.table.now);
  const seats = view.seat === null ? [...view.players.keys()] : seatsAfter(view.seat, view.players.length);

  return (
    <div className={styles.seats}>
      <ul aria-label={t('seats.title')}>
        {seats.map((seat) => (
          <SeatTile key={seat} scene={scene} seat={seat} />
        ))}
      </ul>
      <div aria-live="polite" className={styles.talk}>
        {handle.table.seats.map(
          (sitter, seat) =>
            sitter?.said &&
            now - sitter.said.at < PHRASE_MS && (
              <p key={`${seat} ${sitter.said.at}`}>
                <bdi>{names[seat]}</bdi>: <strong>{t(`phrase.${sitter.said.phrase}`)}</strong>
              </p>
            ),
        )}
      </div>
    </div>
  );
}
