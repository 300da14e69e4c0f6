import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Dialog } from '@/components/site/dialog';
import { Link } from '@/components/site/link';
import { Announcer, useTurnAlert } from '@/components/table/announcer';
import type { Card } from '@/lib/games/memory/cards';
import { outcomeOf } from '@/lib/games/memory/rules';
import type { Move, View } from '@/lib/games/memory/types';
import type { TableView } from '@/lib/games/table';
import { Board, useShownMiss } from '../board/board';
import { Ending, useBest, useEnding } from '../ending/ending';
import { SeatMark } from '../pictures';
import { useCommentary, useFlipSounds } from './commentary';
import { Fact } from './fact';
import styles from './play.module.css';
import { Scores } from './scores';

/** Leads back to the first screen. It lies close to the cards, so in the middle of a game it asks first. */
function NewPlayers({ asksFirst }: { readonly asksFirst: boolean }): ReactNode {
  const t = useTranslations('memory.newPlayers');
  const [isAsking, setIsAsking] = useState(false);

  if (!asksFirst) {
    return (
      <Link href="/memory" className="btn btn-outline-secondary">
        {t('label')}
      </Link>
    );
  }
  return (
    <>
      <button type="button" className="btn btn-outline-secondary" onClick={() => setIsAsking(true)}>
        {t('label')}
      </button>
      <Dialog title={t('ask')} isOpen={isAsking} onClose={() => setIsAsking(false)}>
        <div className="flex flex-wrap gap-3">
          <button type="button" className="btn btn-outline-secondary grow" onClick={() => setIsAsking(false)}>
            {t('stay')}
          </button>
          <Link href="/memory" className="btn btn-primary grow">
            {t('label')}
          </Link>
        </div>
      </Dialog>
    </>
  );
}

interface Props {
  readonly view: View;
  readonly cards: readonly Card<string>[];
  readonly names: readonly string[];
  readonly seats: TableView['seats'];
  readonly restartButton: ReactNode;
  readonly onMove: (move: Move) => void;
}

/** One game, from its deal to its results. Every timer belongs to it, and goes when it does. */
export function Play({ view, cards, names, seats, restartButton, onMove }: Props): ReactNode {
  const t = useTranslations('memory');
  const miss = useShownMiss(view);
  const showsEnding = useEnding(view);
  const best = useBest(view);
  const commentary = useCommentary(view, cards, names);
  useFlipSounds(view);

  // To the players, the turn passes only when the wrong pair turns back.
  const onTurn = outcomeOf(view) ? null : (miss ?? view.turn).seat;
  useTurnAlert(view.seatCount > view.mine.length && view.mine.some((seat) => seat === onTurn));

  const controls = (
    <div className={styles.controls}>
      {restartButton}
      {view.mine.length > 0 ? (
        <NewPlayers asksFirst={onTurn !== null && view.turn.count > 0} />
      ) : (
        <p>{t('watching')}</p>
      )}
    </div>
  );

  return (
    <div className={styles.screen} data-ended={showsEnding}>
      <h1 className="sr-only">{t('title')}</h1>
      <Scores view={view} names={names} seats={seats} onTurn={onTurn} best={best} />
      <p className={styles.turn} data-seat={onTurn ?? undefined}>
        {onTurn !== null && <SeatMark seat={onTurn} />}
        <span>{onTurn === null ? t('over') : t('turn', { name: names[onTurn] })}</span>
      </p>
      {!showsEnding && controls}
      <div className={styles.stage}>
        {showsEnding ? (
          <Ending view={view} cards={cards} names={names} best={best}>
            {controls}
          </Ending>
        ) : (
          <Board view={view} cards={cards} names={names} miss={miss} onMove={onMove} />
        )}
      </div>
      <Fact view={view} cards={cards} />
      <Announcer message={commentary} />
    </div>
  );
}
