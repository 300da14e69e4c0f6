import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Deck } from '@/lib/games/who-is-who/deck';
import { type Slip, slipsOf } from '@/lib/games/who-is-who/slips';
import type { Event } from '@/lib/games/who-is-who/types';
import { AnswerTag } from '../board/answer-tag';
import { FaceCard } from '../board/face-card';
import { useThings } from '../things';
import { questionText, type Wording } from '../wording';
import styles from './result.module.css';

interface Props {
  readonly deck: Deck;
  readonly wording: Wording;
  /** All of one seat's. */
  readonly events: readonly Event[];
}

/** Slips of one kind that the same answer decides are one lesson. */
function lessonsIn(slips: readonly Slip[]): Slip[][] {
  const lessons = new Map<string, Slip[]>();
  for (const slip of slips) {
    const key = `${slip.kind} ${slip.decider?.trait} ${slip.decider?.value}`;
    lessons.set(key, [...(lessons.get(key) ?? []), slip]);
  }
  return [...lessons.values()];
}

/** The cards that deserve a second look, each beside the answer that decides. */
export function Slips({ deck, wording, events }: Props): ReactNode {
  const t = useTranslations('who.coach.slips');
  const things = useThings(deck);
  const slips = slipsOf(deck, events);
  if (slips.length === 0) {
    const hasTurnedByHand = events.some((event) => event.type === 'turned-down' && event.isByHand);
    return hasTurnedByHand && <p className={styles.praise}>{t('none')}</p>;
  }

  return (
    <div role="group" aria-label={t('title')} className={styles.slips}>
      <h4>{t('title')}</h4>
      {lessonsIn(slips).map((lesson) => {
        const [{ kind, card: first, decider }] = lesson;
        return (
          <div key={first}>
            {decider && (
              <p className={styles.decider}>
                {questionText(wording, decider)} <AnswerTag isYes={decider.isYes} />
              </p>
            )}
            <p>{t(decider ? kind : 'early', { ...things, count: lesson.length })}</p>
            <ul>
              {lesson.map(({ card, decider: own }) => (
                <li key={card}>
                  <FaceCard card={deck.cards[card]} />
                  <span className="sr-only">{deck.cards[card].name}. </span>
                  {own && `${wording[own.trait].label}: ${wording[own.trait].values[own.cardValue].label}`}
                </li>
              ))}
            </ul>
          </div>
        );
      })}
    </div>
  );
}
