import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';
import { bestPlayFor, type Bounds } from '@/lib/games/who-is-who/best-play';
import type { Deck } from '@/lib/games/who-is-who/deck';
import { reviewOf } from '@/lib/games/who-is-who/review';
import type { Answered } from '@/lib/games/who-is-who/types';
import { AnswerTag } from '../board/answer-tag';
import { questionText, type Wording } from '../wording';
import styles from './result.module.css';

interface Props {
  readonly deck: Deck;
  readonly wording: Wording;
  readonly answers: readonly Answered[];
}

const isExact = ({ atLeast, atMost }: Bounds): boolean => atLeast === atMost;

export function Coach({ deck, wording, answers }: Props): ReactNode {
  const t = useTranslations('who.coach');
  const format = useFormatter();
  const faces = useMemo(() => deck.cards.map((card) => card.values), [deck]);
  const best = useMemo(() => bestPlayFor(faces), [faces]);
  const reviews = reviewOf(faces, answers);

  function figure(bounds: Bounds): string {
    const rounded = (value: number, round: (value: number) => number): string =>
      format.number(round(value * 100) / 100);
    if (isExact(bounds)) return rounded(bounds.atMost, Math.round);
    // Rounded outwards, the bounds stay true.
    return t('between', { atLeast: rounded(bounds.atLeast, Math.floor), atMost: rounded(bounds.atMost, Math.ceil) });
  }

  return (
    <>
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
              {t('ruledOut', { count: ruledOut, before })} {isMostEven && <mark>{t('mostEven')}</mark>}
            </small>
          </li>
        ))}
      </ol>
      {reviews.some((review) => !review.isMostEven) && <p>{t('tip')}</p>}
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
