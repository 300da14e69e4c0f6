import { useLocale, useTranslations } from 'next-intl';
import { lazy, type ReactNode, Suspense, useEffect, useRef } from 'react';
import { useReadAloud } from '@/components/site/audio/read-aloud';
import type { Seat } from '@/lib/games/game';
import type { Deck } from '@/lib/games/who-is-who/deck';
import type { Ending, View } from '@/lib/games/who-is-who/types';
import { useThings } from '../things';
import type { Wording } from '../wording';
import type { History } from './history';
import styles from './result.module.css';

export function verdictFor(ending: Ending, seat: Seat | null): 'won' | 'lost' | 'over' {
  if (seat === null) return 'over';
  return (ending.seat === seat) === ending.isRight ? 'won' : 'lost';
}

/** Which sentence explains the ending to this seat. */
function reasonFor(
  ending: Ending,
  seat: Seat | null,
): 'found' | 'missed' | 'emptied' | 'rivalFound' | 'rivalMissed' | 'rivalEmptied' {
  const isOwn = ending.seat === seat;
  if (ending.isRight) return isOwn ? 'found' : 'rivalFound';
  if (ending.card === null) return isOwn ? 'emptied' : 'rivalEmptied';
  return isOwn ? 'missed' : 'rivalMissed';
}

const Coach = lazy(async () => ({ default: (await import('./coach')).Coach }));

interface Props {
  readonly deck: Deck;
  readonly wording: Wording;
  readonly ending: NonNullable<View['ending']>;
  readonly view: View;
  readonly names: readonly string[];
  readonly history: History | null;
}

export function Result({ deck, wording, ending, view, names, history }: Props): ReactNode {
  const t = useTranslations('who');
  const ref = useRef<HTMLDivElement>(null);
  const things = useThings(deck);
  // Two on one screen read the ending together, as onlookers do.
  const seat = view.stage ? null : view.seat;
  const verdict = verdictFor(ending, seat);
  const winner = names.find((_name, one) => verdictFor(ending, one) === 'won') ?? '';
  const heading = view.stage ? t('result.winner', { name: winner }) : t(`result.${verdict}`);
  const reason = t(`result.${reasonFor(ending, seat)}`, {
    ...things,
    verdict,
    name: names[ending.seat],
    secret: deck.cards[ending.secrets[ending.seat]].name,
    card: ending.card === null ? '' : deck.cards[ending.card].name,
    count: view.boards[ending.seat].answers.length,
  });
  const language = useLocale();
  useReadAloud(
    [heading, reason].map((text) => ({ text, language })),
    { waits: true },
  );

  // The controls have just gone, and the focus may have gone with them. A screen reader then reads the result.
  useEffect(() => ref.current?.focus(), []);

  return (
    <>
      <div ref={ref} className={styles.verdict} data-verdict={view.stage ? 'won' : verdict} tabIndex={-1}>
        <h2>{heading}</h2>
        <p>{reason}</p>
      </div>
      {history && (
        <section className={styles.coach} aria-label={t('coach.title')} tabIndex={0}>
          <h3>{t('coach.title')}</h3>
          <Suspense fallback={<p>{t('coach.loading')}</p>}>
            <Coach deck={deck} wording={wording} view={view} names={names} history={history} />
          </Suspense>
        </section>
      )}
    </>
  );
}
