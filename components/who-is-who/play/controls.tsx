import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '@/components/site/icon';
import { useIsHydrated } from '@/components/table/use-is-hydrated';
import { isDuel, needsWarning } from '@/lib/games/who-is-who/board';
import type { Board, Move, View } from '@/lib/games/who-is-who/types';
import type { Wording } from '../wording';
import { QuestionForm } from './question-form';

interface Props {
  readonly view: View;
  readonly board: Board;
  readonly wording: Wording;
  readonly canMove: boolean;
  readonly isNaming: boolean;
  readonly onNaming: (isNaming: boolean) => void;
  readonly play: (move: Move) => void;
}

export function Controls({ view, board, wording, canMove, isNaming, onNaming, play }: Props): ReactNode {
  const t = useTranslations('who');
  const isHydrated = useIsHydrated();
  return (
    <QuestionForm
      wording={wording}
      canAsk={canMove}
      needsWarning={needsWarning(board)}
      onAsk={(question) => {
        onNaming(false);
        play({ type: 'ask', ...question });
      }}
    >
      {isDuel(view) && (
        <button
          type="button"
          className="btn btn-secondary"
          aria-pressed={isNaming}
          aria-disabled={!canMove}
          onClick={() => onNaming(canMove && !isNaming)}
        >
          {t('duel.name')}
        </button>
      )}
      <button
        type="button"
        className={`btn shrink-0 ${board.isEasy ? 'btn-secondary' : 'btn-outline-secondary'}`}
        aria-pressed={board.isEasy}
        disabled={!isHydrated || board.answers.length > 0 || view.pending !== null}
        onClick={() => play({ type: 'easy', isOn: !board.isEasy })}
      >
        {board.isEasy && <Icon name="check" />}
        EASY
      </button>
    </QuestionForm>
  );
}
