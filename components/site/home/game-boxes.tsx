import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { GAMES } from '../games';
import { Icon } from '../icon';
import { Link } from '../link';
import styles from './game-boxes.module.css';
import { Scene } from './scene';

/** The three games, each a box that opens wherever it is pressed. */
export function GameBoxes(): ReactNode {
  const t = useTranslations();
  return (
    <ul className={styles.boxes}>
      {GAMES.map((game) => (
        <li key={game} className={styles.box}>
          <Scene game={game} />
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
      ))}
    </ul>
  );
}
