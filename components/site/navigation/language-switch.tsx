import { useLocale, useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { type ReactNode, startTransition, useOptimistic } from 'react';
import { type Locale, LOCALE_COOKIE, LOCALES } from '@/lib/i18n/locales';
import styles from './navigation.module.css';

const OWN_NAMES: Record<Locale, string> = { es: 'Español', ca: 'Català', en: 'English' };
const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** A refresh brings the new words and keeps every component's state, so a game goes on undisturbed. */
export function LanguageSwitch(): ReactNode {
  const t = useTranslations('site.nav');
  const router = useRouter();
  const [shown, show] = useOptimistic<string>(useLocale());

  function choose(locale: string): void {
    document.cookie = `${LOCALE_COOKIE}=${locale}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
    startTransition(() => {
      show(locale);
      router.refresh();
    });
  }

  return (
    <select
      className={`form-select ${styles.language}`}
      aria-label={t('language')}
      value={shown}
      onChange={(event) => choose(event.target.value)}
    >
      {LOCALES.map((locale) => (
        <option key={locale} value={locale} lang={locale}>
          {OWN_NAMES[locale]}
        </option>
      ))}
    </select>
  );
}
