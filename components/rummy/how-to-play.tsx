import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CARD_COUNT } from '@/lib/games/rummy/cards';
import {
  DEFAULT_OPTIONS,
  IDLE_TURNS_LIMIT,
  POINTS_PER_CARD,
  SEAT_COUNT,
  SHOP,
  SPECIALS,
  SQUARE_COUNT,
} from '@/lib/games/rummy/constants';
import { parseCards } from '@/lib/games/rummy/notation';
import type { Shop } from '@/lib/games/rummy/types';
import { Meld } from './cards/meld';
import { SpecialCard } from './cards/special-card';
import { useSpecialEffect } from './cards/use-special-effect';
import styles from './how-to-play.module.css';

const MELDS = [
  ['trio', '8C 8D 8S'],
  ['run', '4H 5H 6H 7H'],
  ['joker', '10S JK=JS QS'],
] as const;

const ACES = [
  ['aceLow', 'AC 2C 3C'],
  ['aceHigh', 'QD KD AD'],
  ['aceWrap', 'KS AS 2S'],
] as const;

interface Props {
  /** The one-minute version. */
  readonly brief?: boolean;
  /** A table's own prices, which may predate today's. */
  readonly shop?: Shop;
}

export function HowToPlay({ brief = false, shop = SHOP }: Props): ReactNode {
  const t = useTranslations('rummy');
  const effectOf = useSpecialEffect();
  return (
    <div className={styles.rules}>
      <h3>{t('rules.goal.title')}</h3>
      <p>
        {t('rules.goal.text', { seats: SEAT_COUNT, cards: DEFAULT_OPTIONS.initialCards })}{' '}
        {!brief && t('rules.goal.detail', { total: CARD_COUNT, squares: SQUARE_COUNT })}
      </p>

      <h3>{t('rules.melds.title')}</h3>
      <div className={styles.examples}>
        {(brief ? MELDS : [...MELDS, ...ACES]).map(([name, cards]) => (
          <figure key={name} data-wrong={name === 'aceWrap'}>
            <Meld cards={parseCards(cards)} />
            <figcaption>{t(`rules.melds.${name}`)}</figcaption>
          </figure>
        ))}
      </div>

      <h3>{t('rules.turn.title')}</h3>
      <ol>
        <li>{t('rules.turn.open')}</li>
        <li>{t('rules.turn.add')}</li>
        <li>{t('rules.turn.draw')}</li>
      </ol>

      <h3>{t('rules.shop.title')}</h3>
      <p>
        {t('rules.shop.text', { points: POINTS_PER_CARD })} {!brief && t('rules.shop.detail')}
      </p>
      <ul className={styles.specials}>
        {SPECIALS.map((special) => (
          <li key={special}>
            <SpecialCard special={special} />
            <p>
              <strong>
                {t(`special.${special}.name`)} · {t('rules.shop.price', { price: shop[special].price })}
              </strong>
              {!brief && ` · ${t('rules.shop.copies', { count: shop[special].copies })}`}
              <br />
              {effectOf(special)}
            </p>
          </li>
        ))}
      </ul>

      {!brief && (
        <>
          <h3>{t('rules.end.title')}</h3>
          <p>{t('rules.end.text', { turns: IDLE_TURNS_LIMIT })}</p>
          <h3>{t('rules.controls.title')}</h3>
          <p>{t('rules.controls.text')}</p>
        </>
      )}
    </div>
  );
}
