import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Dialog } from '@/components/site/dialog';
import { Confetti } from '@/components/table/confetti';
import type { Seat } from '@/lib/games/game';
import type { Card } from '@/lib/games/memory/cards';
import { scoresOf } from '@/lib/games/memory/rules';
import type { View } from '@/lib/games/memory/types';
import { Picture } from '../picture';
import { hasWon } from '../play/use-ending';
import { Collection } from './collection';
import styles from './ending.module.css';

interface Props {
  readonly view: View;
  readonly cards: readonly Card<string>[];
  readonly names: readonly string[];
  /** Alone: the record before this game. */
  readonly best: number | null;
  /** The ways to another game. */
  readonly children: ReactNode;
}

export function Ending({ view, cards, names, best, children }: Props): ReactNode {
  const t = useTranslations('memory.ending');
  const [openId, setOpenId] = useState<string | null>(null);
  const opened = cards.find(({ id }) => id === openId);

  // The card that had the focus has gone, and a screen reader should hear the result.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  const scores = scoresOf(view);
  const ranking = [...scores.keys()].sort((a, b) => scores[b] - scores[a]);

  function verdict(): readonly [headline: string, comment: string] {
    const [first, second] = ranking;
    const turns = view.turn.count;
    if (view.seatCount === 1) {
      const isRecord = best === null || turns < best;
      return [t('alone', { count: turns }), isRecord ? t('newBest') : t('best', { count: best })];
    }
    if (scores[first] === scores[second]) return [t('tie'), t('tieComment')];
    return [t('wins', { name: names[first] }), t('runnerUp', { name: names[second] })];
  }

  function collectedBy(seat: Seat): Card<string>[] {
    return cards.filter((_, card) => view.pairs.some((pair) => pair.seat === seat && pair.first.face.card === card));
  }

  const [headline, comment] = verdict();
  return (
    <div className={styles.ending}>
      <div className={styles.results}>
        <h2 ref={heading} tabIndex={-1}>
          {headline}
        </h2>
        <p>{comment}</p>
        {ranking.map((seat) => (
          <Collection key={seat} seat={seat} name={names[seat]} cards={collectedBy(seat)} onOpen={setOpenId} />
        ))}
        <p className="text-muted">{t('explore')}</p>
      </div>
      {children}
      <Dialog title={opened?.name} isOpen={opened !== undefined} onClose={() => setOpenId(null)}>
        {opened && <Picture image={opened.image} className="mx-auto block size-[min(12rem,26dvh)] object-contain" />}
        <ul className="m-0 mt-3 grid gap-2 pl-5 text-left font-bold marker:text-accent">
          {opened?.facts.map((fact, index) => (
            <li key={index}>{fact}</li>
          ))}
        </ul>
      </Dialog>
      {hasWon(view) && <Confetti />}
    </div>
  );
}
