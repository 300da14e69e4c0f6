import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Dialog } from '@/components/site/dialog';
import { Link } from '@/components/site/link';
import { Confetti } from '@/components/table/confetti';
import type { Scene } from '../scene';
import styles from './result.module.css';
import { Standings } from './standings';
import { Trophy } from './trophy';

interface Props {
  readonly scene: Scene;
  readonly places: readonly number[];
}

/** Who won, the places and what to do next. It opens by itself, and can be put aside to look at the board. */
export function Result({ scene, places }: Props): ReactNode {
  const t = useTranslations('rummy.result');
  const format = useFormatter();
  const [isOpen, setOpen] = useState(true);
  const { view, names, handle } = scene;
  const { id, seats, successor } = handle.table;
  const winners = names.filter((_, seat) => places[seat] === 1);
  const hasWon = view.seat !== null && places[view.seat] === 1;
  const hasAsked = view.seat !== null && successor !== null && seats[view.seat]?.wantsAgain;
  const headline =
    hasWon && winners.length === 1 ? t('youWin') : t('winners', { count: winners.length, names: format.list(winners) });

  return (
    <div className="flex justify-center pb-1">
      <button type="button" className="btn btn-secondary btn-lg" onClick={() => setOpen(true)}>
        {t('show')}
      </button>
      <Dialog
        title={
          <span className={styles.headline}>
            <Trophy />
            {headline}
          </span>
        }
        isOpen={isOpen}
        onClose={() => setOpen(false)}
      >
        {view.players.every(({ cardCount }) => cardCount > 0) && <p className="mb-2 text-sm">{t('blocked')}</p>}
        <Standings scene={scene} places={places} />
        <div className={styles.next}>
          {view.seat !== null && (
            <button type="button" className="btn btn-primary" onClick={() => handle.command({ type: 'again' })}>
              {t(hasAsked ? 'toRematch' : 'rematch')}
            </button>
          )}
          <Link href={`/rummy/${id}/replay`} className="btn btn-secondary">
            {t('replay')}
          </Link>
          <button type="button" className="btn btn-outline-secondary" onClick={() => setOpen(false)}>
            {t('seeBoard')}
          </button>
          <Link href="/rummy" className="btn btn-outline-secondary">
            {t('lobby')}
          </Link>
        </div>
        {(hasWon || view.seat === null) && <Confetti />}
      </Dialog>
    </div>
  );
}
