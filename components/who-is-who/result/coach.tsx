import { useFormatter, useTranslations } from 'next-intl';
import { Fragment, type ReactNode, useMemo } from 'react';
import { bestPlayFor, type Bounds } from '@/lib/games/who-is-who/best-play';
import type { Deck } from '@/lib/games/who-is-who/deck';
import { reviewOf } from '@/lib/games/who-is-who/review';
import type { View } from '@/lib/games/who-is-who/types';
import { AnswerTag } from '../board/answer-tag';
import { useThings } from '../things';
import { questionText, type Wording } from '../wording';
import { type History, useWholeGame } from './history';
import styles from './result.module.css';
import { Slips } from './slips';

interface Props {
  readonly deck: Deck;
  readonly wording: Wording;
  readonly view: View;
  readonly names: readonly string[];
  readonly history: History;
}

const isExact = ({ atLeast, atMost }: Bounds): boolean => atLeast === atMost;

export function Coach({ deck, wording, view, names, history }: Props): ReactNode {
  const t = useTranslations('who.coach');
  const format = useFormatter();
  const faces = useMemo(() => deck.cards.map((card) => card.values), [deck]);
  const best = useMemo(() => bestPlayFor(faces), [faces]);
  const things = useThings(deck);
  const events = useWholeGame(history, view);
  const seats = view.stage ? [...view.boards.keys()] : [view.seat ?? 0];
  const sides = seats.map((seat) => ({ seat, reviews: reviewOf(faces, view.boards[seat].answers) }));

  function figure(bounds: Bounds): string {
    const rounded = (value: number, round: (value: number) => number): string =>
      format.number(round(value * 100) / 100);
    if (isExact(bounds)) return rounded(bounds.atMost, Math.round);
    // Rounded outwards, the bounds stay true.
    return t('between', { atLeast: rounded(bounds.atLeast, Math.floor), atMost: rounded(bounds.atMost, Math.ceil) });
  }

  return (
    <>
      {sides.map(({ seat, reviews }) => (
        <Fragment key={seat}>
          {view.stage && <h4 className={styles.player}>{names[seat]}</h4>}
          {view.seat !== null && events && (
            <Slips deck={deck} wording={wording} events={events.filter((event) => event.seat === seat)} />
          )}
          <ol className={styles.reviews}>
            {reviews.map(({ answer, before, ruledOut, isMostEven }, index) => (
              <li key={index}>
                <p>
                  {questionText(wording, answer)} <AnswerTag isYes={answer.isYes} />
                </p>
                <span className={styles.bar} style={{ width: `${(100 * before) / faces.length}%` }}>
                  <span style={{ width: `${(100 * (before - ruledOut)) / before}%` }} />
                </span>
                <small>
                  {t('ruledOut', { ...things, count: ruledOut, before })} {isMostEven && <mark>{t('mostEven')}</mark>}
                </small>
              </li>
            ))}
          </ol>
        </Fragment>
      ))}
      {sides.some(({ reviews }) => reviews.some((review) => !review.isMostEven)) && <p>{t('tip', things)}</p>}
      <h4>{t('best')}</h4>
      <dl className={styles.figures}>
        {(['average', 'worst'] as const).map((measure) => (
          <div key={measure}>
            <dt>{t(measure)}</dt>
            <dd>{figure(best[measure])}</dd>
          </div>
        ))}
      </dl>
      {!(isExact(best.average) && isExact(best.worst)) && <p>{t('bound')}</p>}
    </>
  );
}
