import { useTranslations } from 'next-intl';
import { unstable_isUnrecognizedActionError, unstable_rethrow, usePathname, useSearchParams } from 'next/navigation';
import { type ReactNode, startTransition, type SubmitEvent } from 'react';
import { withNext } from '@/lib/accounts/next-path';
import { Icon } from '../icon';
import { Link } from '../link';
import styles from './navigation.module.css';
import type { OnTrouble } from './trouble';
import { type Account, useCurrentAccount } from './use-current-account';

export interface AccountProps {
  readonly account: Account;
  readonly signOut: () => Promise<void>;
}

export function AccountLinks({
  account,
  signOut,
  onTrouble,
}: AccountProps & { readonly onTrouble: OnTrouble }): ReactNode {
  const t = useTranslations('site.nav');
  const pathname = usePathname();
  const query = useSearchParams();
  useCurrentAccount(account);

  /** Left to the form, a failure would put the error page in place of this one. The form serves until scripts load. */
  function leave(event: SubmitEvent): void {
    event.preventDefault();
    onTrouble(null);
    startTransition(() =>
      signOut().catch((error: unknown) => {
        unstable_rethrow(error);
        // The site was updated while this page was open, and no second try could work.
        if (unstable_isUnrecognizedActionError(error)) location.reload();
        else onTrouble('sign-out-unreachable');
      }),
    );
  }

  if (!account) {
    const next = /^\/(sign-|forgot-)/.test(pathname) ? query.get('next') : pathname;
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
    <form action={signOut} onSubmit={leave} className={styles.account}>
      <Link href="/profile" className={styles.link} title={t('profile')}>
        <Icon name="person" />
        <bdi className="max-w-36 truncate">{account.name ?? t('profile')}</bdi>
      </Link>
      <button className={styles.link}>{t('signOut')}</button>
    </form>
  );
}
