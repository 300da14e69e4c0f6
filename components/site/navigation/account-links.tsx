import { useTranslations } from 'next-intl';
import { usePathname, useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { withNext } from '@/lib/accounts/next-path';
import { Icon } from '../icon';
import { Link } from '../link';
import styles from './navigation.module.css';

export interface AccountProps {
  /** Null for a visitor. The name is null while the database can't be asked for it. */
  readonly account: { readonly name: string | null } | null;
  readonly signOut: () => Promise<void>;
}

export function AccountLinks({ account, signOut }: AccountProps): ReactNode {
  const t = useTranslations('site.nav');
  const pathname = usePathname();
  const query = useSearchParams();

  if (!account) {
    const next = pathname.startsWith('/sign-') ? query.get('next') : pathname;
    return (
      <div className={styles.account}>
        <Link href={withNext('/sign-in', next)} className={styles.link}>
          {t('signIn')}
        </Link>
        <Link href={withNext('/sign-up', next)} className={`${styles.link} ${styles.join}`}>
          {t('signUp')}
        </Link>
      </div>
    );
  }
  return (
    <form action={signOut} className={styles.account}>
      <Link href="/profile" className={styles.link} title={t('profile')}>
        <Icon name="person" />
        <bdi className="max-w-36 truncate">{account.name ?? t('profile')}</bdi>
      </Link>
      <button className={styles.link}>{t('signOut')}</button>
    </form>
  );
}
