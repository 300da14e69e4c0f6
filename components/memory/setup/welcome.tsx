import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Picture } from '../pictures';
import styles from './setup.module.css';

const PARADE_LENGTH = 12;

interface Props {
  readonly images: readonly string[];
  readonly children: ReactNode;
}

/** The title and a parade of bodies, over whatever comes before a game. */
export function Welcome({ images, children }: Props): ReactNode {
  const t = useTranslations('memory');
  return (
    <div className={styles.welcome}>
      <hgroup className="text-center">
        <h1>{t('title')}</h1>
        <p className="m-0 text-lg font-bold sm:text-2xl">{t('tagline')}</p>
      </hgroup>
      <div className={styles.parade}>
        {images.slice(0, PARADE_LENGTH).map((image) => (
          <Picture key={image} image={image} />
        ))}
      </div>
      {children}
    </div>
  );
}
