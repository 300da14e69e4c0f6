import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { isJoker } from '@/lib/games/rummy/cards';
import { TableIcon } from '../icons';
import type { Scene } from '../scene';
import { affordable } from '../shop/affordable';
import { useRemembered } from '../use-remembered';
import styles from './banner.module.css';

type Tip = 'opening' | 'joker' | 'adding' | 'shop';

function dueTips({ view, isMyTurn }: Scene): Tip[] {
  if (!isMyTurn) return [];
  const { hasOpened } = view.players[view.turn.seat];
  const tips = [
    ['opening', !hasOpened],
    ['adding', hasOpened],
    ['shop', affordable(view).length > 0],
    ['joker', view.hand.some(isJoker)],
  ] as const;
  return tips.flatMap(([tip, isDue]) => (isDue ? tip : []));
}

/** Teaches each rule once, when it first matters. A tip goes when it is dismissed, acted on, or the turn ends. */
export function Tips({ scene }: { readonly scene: Scene }): ReactNode {
  const t = useTranslations('rummy.tip');
  const [taught, remember] = useRemembered('tips');
  const isNew = (tip: Tip): boolean => taught !== null && !taught.split(' ').includes(tip);
  const tip = dueTips(scene).find(isNew);

  const shown = useRef(tip);
  const retire = useEffectEvent((last: Tip) => isNew(last) && remember(`${taught} ${last}`));
  useEffect(() => {
    if (shown.current && shown.current !== tip) retire(shown.current);
    shown.current = tip;
  }, [tip]);

  if (!tip) return null;
  return (
    <div role="note" aria-label={t('title')} className={styles.banner}>
      <TableIcon name="hint" />
      <p>{t(tip)}</p>
      <button type="button" className="btn btn-secondary" onClick={() => remember(`${taught} ${tip}`)}>
        {t('dismiss')}
      </button>
    </div>
  );
}
