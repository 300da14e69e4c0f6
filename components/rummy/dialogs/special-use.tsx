import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Special } from '@/lib/games/rummy/constants';
import { check } from '@/lib/games/rummy/predictor';
import type { Refusal, Use, View } from '@/lib/games/rummy/types';
import { SpecialCard } from '../cards/special-card';
import { useSpecialEffect } from '../cards/use-special-effect';
import type { Scene } from '../scene';
import styles from './dialogs.module.css';
import { CardTargets, MeldTargets, SeatTargets } from './targets';

function usesOf(view: View, special: Special): Use[] {
  if (special === 'magician') return [{ type: 'use', special }];
  if (special === 'broom') return [{ type: 'use', special, cards: view.hand.slice(0, 1) }];
  if (special === 'padlock') return view.squares.map((_, square) => ({ type: 'use', special, square }));
  return view.players.flatMap((_, target) => (target === view.seat ? [] : { type: 'use', special, target }));
}

/** Why the card can't be used on any target, or null if it can. */
function whyUseless({ view, isMyTurn }: Scene, special: Special): Refusal | null {
  if (!isMyTurn) return 'not-your-turn';
  const refusals = usesOf(view, special).map((use) => check(view, use));
  return refusals.includes(null) ? null : refusals[0];
}

/** Explains one of the viewer's special cards and offers to use it; then asks for its target. */
export function SpecialUse({ scene, special }: { readonly scene: Scene; readonly special: Special }): ReactNode {
  const t = useTranslations('rummy');
  const effectOf = useSpecialEffect();
  const [isAiming, setAiming] = useState(false);
  const refusal = whyUseless(scene, special);

  function onUse(use: Use): void {
    scene.handle.play(use);
    scene.show(use.special === 'eyes' ? { type: 'picture', seat: use.target } : null);
  }

  function start(): void {
    if (refusal) return;
    if (special === 'magician') onUse({ type: 'use', special });
    else setAiming(true);
  }

  if (isAiming && !refusal) {
    if (special === 'broom') return <CardTargets scene={scene} onUse={onUse} />;
    if (special === 'padlock') return <MeldTargets scene={scene} onUse={onUse} />;
    if (special !== 'magician') return <SeatTargets scene={scene} special={special} onUse={onUse} />;
  }
  return (
    <>
      <div className={styles.explanation}>
        <SpecialCard special={special} />
        <p>
          {effectOf(special)}
          {refusal && <strong role="status">{t(`refusals.${refusal}`)}</strong>}
        </p>
      </div>
      <div className={styles.buttons}>
        <button type="button" className="btn btn-primary" aria-disabled={refusal !== null} autoFocus onClick={start}>
          {t('use.use')}
        </button>
        <button type="button" className="btn btn-outline-secondary" onClick={() => scene.show(null)}>
          {t('use.keep')}
        </button>
      </div>
    </>
  );
}
