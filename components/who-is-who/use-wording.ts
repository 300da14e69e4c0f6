import { useTranslations } from 'next-intl';
import { useMemo } from 'react';
import { type Deck, type Trait, wordingOf, yesValueOf } from '@/lib/games/who-is-who/deck';
import { knownChoiceTrait, knownValue, knownYesNoTrait } from './known-words';
import type { TraitWords, Wording } from './wording';

type Translate = ReturnType<typeof useTranslations<'who'>>;

function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

function wordYesNo(t: Translate, trait: Trait, yes: number): TraitWords {
  const known = knownYesNoTrait(trait.name);
  const label = known ? t(`traits.${known}`) : capitalised(trait.name);
  const natural = known ? t(`questions.${known}`) : t('plain.yesNo', { trait: label });
  const values = trait.values.map((_word, value) => {
    const own = wordingOf(trait, value);
    if (value === yes) return { label: t('yes'), question: own ?? natural, isOffered: true };
    const question = own ?? t('plain.value', { trait: label, value: t('no') });
    return { label: t('no'), question, isOffered: own !== undefined };
  });
  return { label, values };
}

function wordChoice(t: Translate, trait: Trait): TraitWords {
  const known = knownChoiceTrait(trait.name);
  const label = known ? t(`traits.${known}`) : capitalised(trait.name);
  const translated = trait.values.map((word) => {
    const value = known && knownValue(known, word);
    return value && t(`values.${value}`);
  });
  const values = trait.values.map((word, value) => {
    // Two of the author's words may share a translation, and the player has to tell them apart.
    const isNatural = known && translated.filter((other) => other && other === translated[value]).length === 1;
    const shown = (isNatural && translated[value]) || word;
    const question = isNatural
      ? t(`questions.${known}`, { value: shown })
      : t('plain.value', { trait: label, value: word });
    return { label: shown, question: wordingOf(trait, value) ?? question, isOffered: true };
  });
  return { label, values };
}

/** The author's own wording comes first, then the site's for traits that it knows, then a plain question. */
export function useWording({ traits }: Deck): Wording {
  const t = useTranslations('who');
  return useMemo(
    () =>
      traits.map((trait) => {
        const yes = yesValueOf(trait);
        return yes === null ? wordChoice(t, trait) : wordYesNo(t, trait, yes);
      }),
    [t, traits],
  );
}
