import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { readDeck } from '@/lib/decks/who-is-who/deck-files';
import { hasTrait } from '@/lib/decks/who-is-who/draft';
import { CONFIG_FILE, DECK_LIMITS } from '@/lib/decks/who-is-who/words';
import type { Trait } from '@/lib/games/who-is-who/deck';
import { TraitForm } from './trait-form';

interface Props {
  readonly traits: readonly Trait[];
  readonly onAdd: (trait: Trait) => void;
}

/** Ready-made traits that the deck doesn't have yet. Each language lists its own, as a `config.txt`. */
function Starters({ traits, onAdd }: Props): ReactNode {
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

/** The two ways to a new trait, side by side where there is room. */
export function NewTrait({ traits, onAdd }: Props): ReactNode {
  const t = useTranslations('decks');
  if (traits.length >= DECK_LIMITS.traits) return <p>{t('problems.manyTraits', { limit: DECK_LIMITS.traits })}</p>;
  return (
    <div className="@container">
      <div className="grid grid-cols-1 gap-x-10 gap-y-5 @2xl:grid-cols-2">
        <div>
          <h3 className="text-lg">{t('traits.startersLabel')}</h3>
          <Starters traits={traits} onAdd={onAdd} />
        </div>
        <div>
          <h3 className="text-lg">{t('traits.own')}</h3>
          <TraitForm others={traits} onSave={onAdd} />
        </div>
      </div>
    </div>
  );
}
