'use client';

import { useTranslations } from 'next-intl';
import { usePathname } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { GAME_KINDS } from '@/lib/games/table';
import { Link } from '../link';
import { AccountLinks, type AccountProps } from './account-links';
import { Bar } from './bar';
import { LanguageSwitch } from './language-switch';
import styles from './navigation.module.css';
import { SoundSwitch } from './sound-switch';
import { type Trouble, TroubleNotice } from './trouble';

const PLACES = [
  ['/', 'nav.home'],
  ...GAME_KINDS.map((game) => [`/${game}`, `games.${game}`] as const),
  ['/instructions', 'nav.instructions'],
  ['/about', 'nav.about'],
] as const;

/** One row at any width: what doesn't fit folds into a menu. */
export function Navigation(account: AccountProps): ReactNode {
  const t = useTranslations('site');
  const pathname = usePathname();
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const brand = (
    <Link href="/" className={styles.brand}>
      <img src="/site/logo.svg" alt="" width={34} height={34} />
      Sobremesa
    </Link>
  );

  return (
    <Bar brand={brand}>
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
        <AccountLinks {...account} onTrouble={setTrouble} />
        <LanguageSwitch onTrouble={setTrouble} />
      </div>
      <SoundSwitch />
      {trouble && <TroubleNotice trouble={trouble} onClose={() => setTrouble(null)} />}
    </Bar>
  );
}
