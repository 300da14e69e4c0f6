import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { Gone } from '@/components/table/gone';

/** A table goes with its uploaded deck, but also when it has been abandoned for days, and then the deck is still there. */
export function GoneWithDeck({ deckPath }: { readonly deckPath: string }): ReactNode {
  const t = useTranslations('who.withdrawn');
  const [hasDeck, setHasDeck] = useState(false);
  useEffect(() => {
    fetch(deckPath, { method: 'HEAD' }).then(
      ({ ok }) => setHasDeck(ok),
      () => setHasDeck(false),
    );
  }, [deckPath]);
  if (hasDeck) return <Gone startPath={deckPath} />;
  return <Gone title={t('title')} reason={t('text')} startPath="/who-is-who" />;
}
