'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useSyncExternalStore } from 'react';
import { isResting, onRestChange } from './rest';
import styles from './rest-notice.module.css';

/** A popover shows even above an open dialog. Safari before 17 has none, and draws a plain box. */
const raise = (notice: HTMLElement | null): void => notice?.showPopover?.();

/** Says that the page has stopped asking the server for news. */
export function RestNotice(): ReactNode {
  const t = useTranslations('site.resting');
  if (!useSyncExternalStore(onRestChange, isResting, () => false)) return null;
  return (
    <p ref={raise} popover="manual" role="alert" className={styles.notice}>
      <strong>{t('title')}</strong> {t('text')}
    </p>
  );
}
