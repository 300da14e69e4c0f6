import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { isJoker } from '@/lib/games/rummy/cards';
import { TableIcon } from '../icons';
import type { Scene } from '../scene';
import { affordable } from '../shop/affordable';
import { useRemembered } from '../use-remembered';
import styles from './banner.module.css';

/** Teaches each rule when it first matters, one at a time, until the player dismisses it. */
export function Tips({ scene }: { readonly scene: Scene }): ReactNode {
  const t = useTranslations('rummy.tip');
  const [dismissed, remember] = useRemembered('tips');
  const { view, isMyTurn } = scene;
  if (dismissed === null || !isMyTurn) return null;

  const { hasOpened } = view.players[view.turn.seat];
  const matters = [
    ['opening', !hasOpened],
    ['adding', hasOpened],
    ['shop', affordable(view).length > 0],
    ['joker', view.hand.some(isJoker)],
  ] as const;
  const tip = matters.find(([name, isDue]) => isDue && !dismissed.split(' ').includes(name))?.[0];
  if (!tip) return null;

  return (
    <div role="note" aria-label={t('title')} className={styles.banner}>
      <TableIcon name="hint" />
      <p>{t(tip)}</p>
      <button type="button" className="btn btn-secondary" onClick={() => remember(`${dismissed} ${tip}`)}>
        {t('dismiss')}
      </button>
    </div>
  );
}
