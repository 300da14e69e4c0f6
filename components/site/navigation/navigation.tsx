'use client';

import { useTranslations } from 'next-intl';
import { usePathname } from 'next/navigation';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Icon } from '../icon';
import { Link } from '../link';
import { AccountLinks, type AccountProps } from './account-links';
import { LanguageSwitch } from './language-switch';
import styles from './navigation.module.css';
import { SoundSwitch } from './sound-switch';

const PLACES = [
  ['/', 'nav.home'],
  ['/rummy', 'games.rummy'],
  ['/memory', 'games.memory'],
  ['/who-is-who', 'games.who-is-who'],
  ['/instructions', 'nav.instructions'],
  ['/about', 'nav.about'],
] as const;

/** One row at any width: what doesn't fit folds into a menu. */
export function Navigation(account: AccountProps): ReactNode {
  const t = useTranslations('site');
  const pathname = usePathname();
  const [isOpen, setOpen] = useState(false);
  const bar = useRef<HTMLElement>(null);
  const toggle = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const closeIfOutside = ({ target }: Event): void => {
      if (!bar.current?.contains(target as Node)) setOpen(false);
    };
    document.addEventListener('pointerdown', closeIfOutside, { signal: listening.signal });
    document.addEventListener('focusin', closeIfOutside, { signal: listening.signal });
    return () => listening.abort();
  }, [isOpen]);

  return (
    <nav
      ref={bar}
      className={styles.bar}
      aria-label={t('nav.label')}
      data-open={isOpen}
      onClick={({ target }) => (target as Element).closest('a, form button') && setOpen(false)}
      onKeyDown={({ key }) => {
        if (key !== 'Escape' || !isOpen) return;
        setOpen(false);
        toggle.current?.focus();
      }}
    >
      <Link href="/" className={styles.brand}>
        <img src="/site/logo.svg" alt="" width={34} height={34} />
        Sobremesa
      </Link>
      <button
        ref={toggle}
        type="button"
        className={`${styles.round} ${styles.toggle}`}
        aria-label={t('nav.menu')}
        aria-expanded={isOpen}
        aria-controls="site-menu"
        onClick={() => setOpen(!isOpen)}
      >
        <Icon name={isOpen ? 'close' : 'menu'} />
      </button>
      <div id="site-menu" className={styles.menu}>
        <ul className={styles.places}>
          {PLACES.map(([href, label]) => (
            <li key={href}>
              <Link
                href={href}
                className={styles.link}
                aria-current={pathname === href ? 'page' : pathname.startsWith(`${href}/`) || undefined}
              >
                {t(label)}
              </Link>
            </li>
          ))}
        </ul>
        <AccountLinks {...account} />
        <LanguageSwitch />
      </div>
      <SoundSwitch />
    </nav>
  );
}
