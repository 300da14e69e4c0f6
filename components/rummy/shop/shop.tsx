import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { check } from '@/lib/games/rummy/predictor';
import { type Special, SPECIALS, waresOf } from '@/lib/games/rummy/rules';
import type { View } from '@/lib/games/rummy/types';
import { SpecialCard, useSpecialEffect } from '../cards/special-card';
import { Coin } from '../icons';
import type { Scene } from '../scene';
import styles from './shop.module.css';

/** The special cards that the viewer could buy at this moment. */
export function affordable(view: View): Special[] {
  return SPECIALS.filter((special) => !check(view, { type: 'buy', special }));
}

export function Shop({ scene }: { readonly scene: Scene }): ReactNode {
  const t = useTranslations('rummy');
  const { view, handle, isMyTurn, show } = scene;
  const effectOf = useSpecialEffect(view.rules);
  const player = view.seat === null ? null : view.players[view.seat];
  const onOffer = isMyTurn ? affordable(view) : [];

  function noteOn(special: Special, price: number, copies: number): string {
    if (player?.specials.includes(special)) return t('shop.held');
    if (player && copies > 0 && player.points < price) return t('shop.missing', { count: price - player.points });
    return t('shop.copies', { count: copies });
  }

  function buy(special: Special): void {
    if (!onOffer.includes(special)) return;
    handle.play({ type: 'buy', special });
    show({ type: 'special', special });
  }

  return (
    <ul className={styles.shop}>
      {waresOf(view.shop).map(({ special, price, copies }) => (
        <li key={special} data-affordable={onOffer.includes(special)}>
          <span aria-hidden="true">
            <SpecialCard special={special} />
          </span>
          <p>
            <strong>{t(`special.${special}.name`)}</strong> <small>{noteOn(special, price, copies)}</small>
            <span>{effectOf(special)}</span>
          </p>
          <button
            type="button"
            aria-label={t('shop.buy', { name: t(`special.${special}.name`), price })}
            aria-disabled={!onOffer.includes(special)}
            onClick={() => buy(special)}
          >
            <Coin />
            {price}
          </button>
        </li>
      ))}
    </ul>
  );
}
