import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Avatar } from '../felt/avatar';
import { Medal } from '../felt/medal';
import type { Scene } from '../scene';
import styles from './result.module.css';

interface Props {
  readonly scene: Scene;
  readonly places: readonly number[];
}

export function Standings({ scene: { view, names, handle }, places }: Props): ReactNode {
  const t = useTranslations('rummy.result');
  const seats = [...places.keys()].sort((a, b) => places[a] - places[b]);
  return (
    <ol className={styles.standings}>
      {seats.map((seat) => (
        <li key={seat} data-place={places[seat]} aria-current={seat === view.seat}>
          <span role="img" aria-label={t('place', { place: places[seat] })} className="flex">
            <Medal place={places[seat]} />
          </span>
          <p>
            <bdi>{names[seat]}</bdi>
            <small>
              {t('score', { cards: view.players[seat].cardCount, points: view.players[seat].pointsEarned })}
            </small>
            <em aria-live="polite">{handle.table.seats[seat]?.wantsAgain && t('accepted')}</em>
          </p>
          <Avatar sitter={handle.table.seats[seat]} />
        </li>
      ))}
    </ol>
  );
}
