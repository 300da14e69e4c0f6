import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { PlayerView } from '@/lib/games/rummy/types';
import { SpecialCard } from '../cards/special-card';
import { Coin } from '../icons';
import type { Show } from '../overlay';
import styles from './dock.module.css';

/** The viewer's points and special cards. */
export function Purse({ player, show }: { readonly player: PlayerView; readonly show: Show }): ReactNode {
  const t = useTranslations('rummy');
  const points = t('controls.points', { count: player.points });
  return (
    <div className={styles.purse}>
      <span key={player.points} role="img" aria-label={points} title={points} className={styles.points}>
        <Coin />
        {player.points}
      </span>
      {player.specials.map((special) => (
        <button
          key={special}
          type="button"
          aria-haspopup="dialog"
          aria-label={t('controls.special', { name: t(`special.${special}.name`) })}
          onClick={() => show({ type: 'special', special })}
        >
          <SpecialCard special={special} />
        </button>
      ))}
    </div>
  );
}
