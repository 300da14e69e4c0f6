import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { TableIcon } from '../icons';
import type { Scene } from '../scene';
import styles from './dock.module.css';
import type { Laying } from './use-laying';

/** Selects the next lay of the best play, and leaves the laying to the player. The solver loads on first use. */
export function HintButton({ scene, laying }: { readonly scene: Scene; readonly laying: Laying }): ReactNode {
  const t = useTranslations('rummy.controls');

  async function suggest(): Promise<void> {
    if (!scene.isMyTurn) return laying.say('refusals.not-your-turn');
    try {
      const { hint } = await import('@/lib/games/rummy/hint');
      const lay = hint(scene.view);
      if (lay) laying.suggest(lay);
      else laying.say('prompt.noHint');
    } catch (error) {
      console.warn('The hint is not available:', error);
      laying.say('prompt.hintFailed');
    }
  }

  return (
    <button type="button" className={styles.tool} aria-disabled={!scene.isMyTurn} onClick={suggest}>
      <TableIcon name="hint" />
      {t('hint')}
    </button>
  );
}
