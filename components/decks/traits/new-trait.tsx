import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { DECK_LIMITS } from '@/lib/decks/limits';
import type { Trait } from '@/lib/games/who-is-who/deck';
import { Starters } from './starters';
import { TraitForm } from './trait-form';

interface Props {
  readonly traits: readonly Trait[];
  readonly onAdd: (trait: Trait) => void;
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
