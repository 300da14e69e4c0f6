import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Scene } from '../scene';
import styles from './log.module.css';
import { useStepText } from './story';

/** The story of the game, newest first. */
export function Log({ scene: { story, names } }: { readonly scene: Scene }): ReactNode {
  const t = useTranslations('rummy.log');
  const tell = useStepText(names, 'written');
  const lines = story.flatMap((step) =>
    tell(step).map((text, index) => <li key={`${step.version}.${index}`}>{text}</li>),
  );
  return (
    <ol aria-label={t('title')} className={styles.log} tabIndex={0}>
      {lines.length > 0 ? lines.reverse() : <li>{t('empty')}</li>}
    </ol>
  );
}
