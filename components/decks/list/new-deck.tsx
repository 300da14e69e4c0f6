'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useFormStatus } from 'react-dom';

function Submit(): ReactNode {
  const t = useTranslations('decks.list');
  return (
    <button className="btn btn-primary btn-lg" disabled={useFormStatus().pending}>
      {t('new')}
    </button>
  );
}

export function NewDeck({ createDeck }: { readonly createDeck: () => Promise<void> }): ReactNode {
  return (
    <form action={createDeck}>
      <Submit />
    </form>
  );
}
