import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Special } from '@/lib/games/rummy/constants';
import styles from './cards.module.css';
import { SpecialArt } from './special-art';

/** As wide as the CSS variable `--card-width`. */
export function SpecialCard({ special }: { readonly special: Special }): ReactNode {
  const t = useTranslations('rummy.special');
  return (
    <span role="img" aria-label={t(`${special}.name`)} className={styles.special} data-special={special}>
      <SpecialArt name={special} />
    </span>
  );
}
