import { useTranslations } from 'next-intl';
import { useEffect, useRef } from 'react';
import { playSound } from '@/components/site/sound';
import type { Card } from '@/lib/games/memory/cards';
import { scoresOf } from '@/lib/games/memory/rules';
import type { View } from '@/lib/games/memory/types';
import { useFaceWords } from '../board/board';
import { factOf } from './fact';

/** The latest flip and what came of it, for a screen reader. */
export function useCommentary(view: View, cards: readonly Card<string>[], names: readonly string[]): string {
  const t = useTranslations('memory');
  const wordsFor = useFaceWords(cards);
  const onTurn = names[view.turn.seat];
  const pair = view.pairs.at(-1);

  if (view.open) return wordsFor(view.open);
  if (view.miss) return t('said.miss', { card: wordsFor(view.miss.second), name: onTurn });
  if (!pair) return t('turn', { name: onTurn });

  const card = cards[pair.first.face.card];
  const count = scoresOf(view)[pair.seat];
  return t('said.pair', { card: wordsFor(pair.second), name: names[pair.seat], count, fact: factOf(card, view) });
}

/** Sounds follow the view rather than the server's events, so that a predicted flip is heard as it is seen. */
export function useFlipSounds({ turn, open, miss }: View): void {
  const flips = turn.count * 2 + (open ? 1 : 0);
  const sound = open ? 'flip' : miss ? 'miss' : 'pair';
  const heard = useRef(flips);

  useEffect(() => {
    if (flips > heard.current) playSound(sound);
    heard.current = flips;
  }, [flips, sound]);
}
