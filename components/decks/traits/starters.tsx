import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CONFIG_FILE } from '@/lib/decks/file-names';
import { hasTrait } from '@/lib/decks/own/edits';
import { readDeck } from '@/lib/decks/read-deck';
import type { Trait } from '@/lib/games/who-is-who/deck';

interface Props {
  readonly traits: readonly Trait[];
  readonly onAdd: (trait: Trait) => void;
}

/** Ready-made traits that the deck doesn't have yet. Each language lists its own, as a `config.txt`. */
export function Starters({ traits, onAdd }: Props): ReactNode {
  const t = useTranslations('decks.traits');
  const { deck } = readDeck({ texts: [{ name: CONFIG_FILE, content: t('starters') }], pictures: [] });
  return (
    <div role="group" aria-label={t('startersLabel')} className="flex flex-wrap gap-x-2 gap-y-2.5">
      {deck.traits
        .filter(({ name }) => !hasTrait(traits, name))
        .map((trait) => (
          <button
            key={trait.name}
            type="button"
            className="btn btn-outline-secondary px-3"
            onClick={() => onAdd(trait)}
          >
            <span aria-hidden="true">+</span>
            <span className="first-letter:uppercase">{trait.name}</span>
          </button>
        ))}
    </div>
  );
}
