import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type Phrase, PHRASES } from '@/lib/games/table';
import type { Scene } from '../scene';

export function Phrases({ scene }: { readonly scene: Scene }): ReactNode {
  const t = useTranslations('rummy.phrase');

  function say(phrase: Phrase): void {
    scene.handle.say(phrase);
    scene.show(null);
  }

  return (
    <div className="flex flex-wrap gap-2">
      {PHRASES.map((phrase) => (
        <button key={phrase} type="button" className="btn btn-outline-secondary grow" onClick={() => say(phrase)}>
          {t(phrase)}
        </button>
      ))}
    </div>
  );
}
