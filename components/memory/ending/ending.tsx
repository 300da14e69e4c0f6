import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { Dialog } from '@/components/site/dialog';
import { playSound } from '@/components/site/sound';
import { recall, remember } from '@/components/site/storage';
import { Confetti } from '@/components/table/confetti';
import { useIsHydrated } from '@/components/table/use-is-hydrated';
import type { Seat } from '@/lib/games/game';
import type { Card } from '@/lib/games/memory/cards';
import { outcomeOf, scoresOf } from '@/lib/games/memory/rules';
import type { View } from '@/lib/games/memory/types';
import { Picture, SeatMark } from '../pictures';
import styles from './ending.module.css';

const LAST_PAIR_MS = 1200;

function hasWon(view: View): boolean {
  return view.mine.some((seat) => outcomeOf(view)?.places[seat] === 1);
}

/** Whether the results have taken the board's place. They wait until the last pair has been seen. */
export function useEnding(view: View): boolean {
  const isOver = outcomeOf(view) !== null;
  const [isDue, setIsDue] = useState(isOver);

  const end = useEffectEvent(() => {
    setIsDue(true);
    playSound(hasWon(view) || view.mine.length === 0 ? 'win' : 'lose');
  });

  useEffect(() => {
    if (!isOver || isDue) return;
    const timer = setTimeout(end, LAST_PAIR_MS);
    return () => clearTimeout(timer);
  }, [isOver, isDue]);

  return isOver && isDue;
}

function readBest(key: string): number | null {
  const turns = Number(recall(key));
  return Number.isInteger(turns) && turns > 0 ? turns : null;
}

/** Alone: the fewest turns that this browser took on this board before this game. A better game replaces it. */
export function useBest(view: View): number | null {
  const key = `memory.best.${view.size / 2}.${view.withClues ? 'clues' : 'pictures'}`;
  const hasRecord = useIsHydrated() && view.seatCount === 1 && view.mine.length === 1;
  const best = useMemo(() => (hasRecord ? readBest(key) : null), [hasRecord, key]);

  const turns = hasRecord && outcomeOf(view) ? view.turn.count : null;
  useEffect(() => {
    if (turns === null || turns >= (readBest(key) ?? Infinity)) return;
    remember(key, String(turns));
  }, [key, turns]);

  return best;
}

interface CollectionProps {
  readonly seat: Seat;
  readonly name: string;
  /** In their order from the Sun. */
  readonly cards: readonly Card<string>[];
  readonly onOpen: (id: string) => void;
}

/** One player's score, and the bodies that made it. */
function Collection({ seat, name, cards, onOpen }: CollectionProps): ReactNode {
  const t = useTranslations('memory.ending');
  return (
    <div className={styles.collection} data-seat={seat}>
      <h3>
        <SeatMark seat={seat} />
        {t('score', { name, count: cards.length })}
      </h3>
      {cards.length > 0 && (
        <ol className={styles.orbit} aria-label={t('collection', { name })}>
          {cards.map((card) => (
            <li key={card.id}>
              <button type="button" className={styles.body} aria-haspopup="dialog" onClick={() => onOpen(card.id)}>
                <Picture image={card.image} />
                {card.name}
              </button>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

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
