import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from './icon';
import { Link } from './link';

const PAGES = [
  ['instructions', 'book'],
  ['faq', 'question'],
  ['status', 'pulse'],
] as const;

export function MoreLinks({ except }: { readonly except?: string }): ReactNode {
  const t = useTranslations('pages.more');
  return (
    <nav aria-label={t('label')} className="flex flex-wrap justify-center gap-3 px-3 py-8">
      {PAGES.filter(([page]) => page !== except).map(([page, icon]) => (
        <Link key={page} href={`/${page}`} className="btn btn-outline-secondary max-sm:grow">
          <Icon name={icon} />
          {t(page)}
        </Link>
      ))}
    </nav>
  );
}
