import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { GAME_LOOKS } from '@/components/registry';
import { Icon } from '@/components/site/icon';
import { Link } from '@/components/site/link';
import { GAME_KINDS } from '@/lib/games/table';
import styles from './game-boxes.module.css';

/** The three games, each a box that opens wherever it is pressed. */
export function GameBoxes(): ReactNode {
  const t = useTranslations();
  return (
    <ul className={styles.boxes}>
      {GAME_KINDS.map((game) => {
        const { StillLife } = GAME_LOOKS[game];
        return (
          <li key={game} className={styles.box}>
            <StillLife />
            <div className={styles.label}>
              <h2>{t(`site.games.${game}`)}</h2>
              <p className={styles.text}>{t(`pages.home.games.${game}.text`)}</p>
              <p className={styles.facts}>
                <span>{t(`pages.home.games.${game}.players`)}</span>
                <span>{t(`pages.home.games.${game}.account`)}</span>
              </p>
              <Link href={`/${game}`} className="btn btn-primary" aria-label={t(`pages.home.games.${game}.play`)}>
                <Icon name="play" />
                {t('pages.home.play')}
              </Link>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
