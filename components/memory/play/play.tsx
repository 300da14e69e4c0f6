import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Announcer } from '@/components/table/announcer';
import { useTurnAlert } from '@/components/table/use-turn-alert';
import type { Card } from '@/lib/games/memory/cards';
import { outcomeOf } from '@/lib/games/memory/rules';
import type { Move, View } from '@/lib/games/memory/types';
import type { TableView } from '@/lib/games/table';
import { Board } from '../board/board';
import { Ending } from '../ending/ending';
import { SeatMark } from '../seat-mark';
import { Fact } from './fact';
import { NewPlayers } from './new-players';
import styles from './play.module.css';
import { Scores } from './scores';
import { useBest } from './use-best';
import { useCommentary } from './use-commentary';
import { useEnding } from './use-ending';
import { useFlipSounds } from './use-flip-sounds';
import { useShownMiss } from './use-shown-miss';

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
