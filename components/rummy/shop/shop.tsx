import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type Special, SPECIALS } from '@/lib/games/rummy/constants';
import { SpecialCard } from '../cards/special-card';
import { useSpecialEffect } from '../cards/use-special-effect';
import { Coin } from '../icons';
import type { Scene } from '../scene';
import { affordable } from './affordable';
import styles from './shop.module.css';

export function Shop({ scene }: { readonly scene: Scene }): ReactNode {
  const t = useTranslations('rummy');
  const effectOf = useSpecialEffect();
  const { view, handle, isMyTurn, show } = scene;
  const player = view.seat === null ? null : view.players[view.seat];
  const onOffer = isMyTurn ? affordable(view) : [];

  function noteOn(special: Special): string {
    const { price, copies } = view.shop[special];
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
      {SPECIALS.map((special) => (
        <li key={special} data-affordable={onOffer.includes(special)}>
          <span aria-hidden="true">
            <SpecialCard special={special} />
          </span>
          <p>
            <strong>{t(`special.${special}.name`)}</strong> <small>{noteOn(special)}</small>
            <span>{effectOf(special)}</span>
          </p>
          <button
            type="button"
            aria-label={t('shop.buy', { name: t(`special.${special}.name`), price: view.shop[special].price })}
            aria-disabled={!onOffer.includes(special)}
            onClick={() => buy(special)}
          >
            <Coin />
            {view.shop[special].price}
          </button>
        </li>
      ))}
    </ul>
  );
}
