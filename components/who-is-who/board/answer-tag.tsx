import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import styles from './answers.module.css';

export function AnswerTag({ isYes }: { readonly isYes: boolean }): ReactNode {
  const t = useTranslations('who');
  return (
    <strong className={styles.tag} data-yes={isYes}>
      {t(isYes ? 'yes' : 'no')}
    </strong>
  );
}
