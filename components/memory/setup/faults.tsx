import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Fault } from '@/lib/games/memory/cards';

const MAX_LISTED = 10;

/** Tells whoever edited `memory.json` what to mend. */
export function Faults({ faults }: { readonly faults: readonly Fault[] }): ReactNode {
  const t = useTranslations('memory.faults');
  return (
    <section className="panel w-full max-w-2xl wrap-anywhere">
      <h2 className="text-2xl">{t('title')}</h2>
      <p>{t('advice')}</p>
      <ul className="m-0 grid gap-2 pl-5">
        {faults.slice(0, MAX_LISTED).map(({ code, entry, detail }, index) => (
          <li key={index}>
            <strong className="text-brand">{entry || 'memory.json'}:</strong> {t(`codes.${code}`, { detail })}
          </li>
        ))}
        {faults.length > MAX_LISTED && <li>{t('more', { count: faults.length - MAX_LISTED })}</li>}
      </ul>
    </section>
  );
}
