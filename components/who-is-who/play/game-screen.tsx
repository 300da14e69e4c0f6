import { useLocale, useTranslations } from 'next-intl';
import { lazy, type ReactNode, Suspense, useEffect, useRef, useState } from 'react';
import { ReadAloudSwitch, useReadAloud } from '@/components/site/audio/read-aloud';
import { playSound } from '@/components/site/audio/sound';
import { Dialog } from '@/components/site/dialog';
import table from '@/components/table/table.module.css';
import { useIsHydrated } from '@/components/table/use-is-hydrated';
import type { TableView } from '@/lib/games/table';
import { isDuel, rivalOf } from '@/lib/games/who-is-who/board';
import type { Card, Deck } from '@/lib/games/who-is-who/deck';
import type { CardId, Move, View } from '@/lib/games/who-is-who/types';
import { AnswerLog } from '../board/answer-log';
import { FaceCard } from '../board/face-card';
import { Tray } from '../board/tray';
import type { History } from '../result/history';
import { Result } from '../result/result';
import { useThings } from '../things';
import type { Wording } from '../wording';
import { Controls, PassButton } from './controls';
import styles from './game-screen.module.css';
import { RivalStrip } from './rival-strip';
import { SecretCorner, useKnocks } from './secret-corner';

interface NameDialogProps {
  readonly card: Card | null;
  readonly onConfirm: () => void;
  readonly onCancel: () => void;
}

/** Naming a face ends the duel either way, so a slip of the finger must not do it. */
function NameDialog({ card, onConfirm, onCancel }: NameDialogProps): ReactNode {
  const t = useTranslations('who');
  const name = card?.name ?? '';
  const language = useLocale();
  const texts = card ? [t('duel.confirmTitle', { name }), t('duel.confirmText')] : [];
  useReadAloud(texts.map((text) => ({ text, language })));
  return (
    <Dialog title={t('duel.confirmTitle', { name })} isOpen={card !== null} onClose={onCancel}>
      <div className="mb-5 flex items-center gap-4">
        <div className="w-24 shrink-0">
          <FaceCard card={card} />
        </div>
        <p className="m-0">{t('duel.confirmText')}</p>
      </div>
      <div className="flex flex-wrap justify-end gap-3">
        <button type="button" className="btn btn-outline-secondary" onClick={onCancel}>
          {t('cancel')}
        </button>
        <button type="button" className="btn btn-primary wrap-anywhere" onClick={onConfirm}>
          {t('duel.confirm', { name })}
        </button>
      </div>
    </Dialog>
  );
}

const Cat = lazy(async () => ({ default: (await import('../board/cat')).Cat }));

interface Props {
  readonly deck: Deck;
  readonly wording: Wording;
  readonly view: View;
  readonly seats: TableView['seats'];
  readonly names: readonly string[];
  /** Null where the game is played without the coach. */
  readonly history: History | null;
  readonly play: (move: Move) => void;
  /** The ways to another game. */
  readonly children: ReactNode;
}

export function GameScreen({ deck, wording, view, seats, names, history, play, children }: Props): ReactNode {
  const isHydrated = useIsHydrated();
  const things = useThings(deck);
  const egg = useKnocks();
  const [isNaming, setIsNaming] = useState(false);
  const [named, setNamed] = useState<CardId | null>(null);

  const { ending } = view;
  const seat = view.seat ?? 0;
  const board = view.boards[seat];
  const rival = rivalOf(view, seat);
  const isRivalAway = Boolean(seats[rival]?.absentSince);
  const isPlaying = view.seat !== null && !ending;
  const canMove = isPlaying && view.turn.seat === seat && !view.pending && view.stage !== 'asked';
  const cardOf = (id: CardId | null): Deck['cards'][number] | null => (id === null ? null : deck.cards[id]);
  const languages = new Set(wording.flatMap(({ values }) => values.map(({ language }) => language)));

  // On one screen this has just replaced the button that had the focus.
  const screen = useRef<HTMLDivElement>(null);
  const isOneScreen = view.stage !== undefined && isPlaying;
  useEffect(() => {
    if (isOneScreen) screen.current?.focus({ preventScroll: true });
  }, [isOneScreen]);

  function pick(card: CardId): void {
    if (board.standing.length > 1 && !isNaming) {
      playSound('flip');
      play({ type: 'turn-down', card });
    } else if (isDuel(view) && canMove) setNamed(card);
  }

  function stopNaming(): void {
    setNamed(null);
    setIsNaming(false);
  }

  return (
    <div
      ref={screen}
      tabIndex={isOneScreen ? -1 : undefined}
      className={`${table.game} ${styles.screen}`}
      data-over={ending !== null}
      data-duel={isDuel(view)}
    >
      {isDuel(view) && (
        <RivalStrip
          name={names[rival]}
          board={view.boards[rival]}
          wording={wording}
          things={things}
          ownFace={cardOf(view.ownFace)}
          turn={
            isPlaying && !view.stage
              ? view.turn.seat === seat
                ? 'yourTurn'
                : isRivalAway
                  ? 'away'
                  : 'theirTurn'
              : null
          }
        />
      )}
      <SecretCorner
        view={view}
        board={board}
        wording={wording}
        things={things}
        secret={cardOf(ending && ending.secrets[seat])}
        isNaming={isNaming}
        eggStep={egg.step}
        onKnock={egg.knock}
      />
      <Tray
        deck={deck}
        wording={wording}
        board={board}
        mood={egg.step === 'cat' ? 'dancing' : isNaming && isPlaying ? 'naming' : 'calm'}
        onPick={isPlaying && isHydrated ? pick : null}
      >
        <Suspense>{egg.step === 'cat' && <Cat />}</Suspense>
      </Tray>
      {isPlaying && view.stage === 'asked' && (
        <PassButton name={names[rival]} canPass={!view.pending} onPass={() => play({ type: 'pass' })} />
      )}
      {isPlaying && view.stage !== 'asked' && (
        <Controls
          view={view}
          board={board}
          wording={wording}
          canMove={canMove}
          isNaming={isNaming}
          onNaming={setIsNaming}
          play={play}
        />
      )}
      {ending ? (
        <Result deck={deck} wording={wording} ending={ending} view={view} names={names} history={history} />
      ) : (
        <AnswerLog
          wording={wording}
          answers={board.answers}
          offersEasy={isPlaying && !board.isEasy && !view.forbidsEasy}
        />
      )}
      <div className={styles.more}>
        {children}
        <ReadAloudSwitch languages={[...languages]} />
      </div>
      <NameDialog
        card={cardOf(canMove ? named : null)}
        onCancel={stopNaming}
        onConfirm={() => {
          if (named !== null) play({ type: 'name', card: named });
          stopNaming();
        }}
      />
    </div>
  );
}
