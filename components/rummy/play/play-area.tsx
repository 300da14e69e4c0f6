import { useTranslations } from 'next-intl';
import dynamic from 'next/dynamic';
import { type ReactNode, useState } from 'react';
import { Icon } from '@/components/site/icon';
import type { CardId } from '@/lib/games/rummy/cards';
import { squaresFor } from '@/lib/games/rummy/selection';
import type { PlayerView, SeatedView } from '@/lib/games/rummy/types';
import { Board } from '../board/board';
import { SpecialCard } from '../cards/special-card';
import { Hand, useHandOrder } from '../hand/hand';
import { Coin, TableIcon } from '../icons';
import type { Scene, Show } from '../scene';
import { arrivals } from '../story/story';
import { AbsentSeat, HeldSeat, Tips } from './banners';
import { Controls } from './controls';
import styles from './dock.module.css';
import { Prompt } from './prompt';
import { type Laying, useLaying } from './use-laying';

/** The viewer's points and special cards. */
function Purse({ player, show }: { readonly player: PlayerView; readonly show: Show }): ReactNode {
  const t = useTranslations('rummy');
  const points = t('controls.points', { count: player.points });
  return (
    <div className={styles.purse}>
      <span key={player.points} role="img" aria-label={points} title={points} className={styles.points}>
        <Coin />
        {player.points}
      </span>
      {player.specials.map((special) => (
        <button
          key={special}
          type="button"
          aria-haspopup="dialog"
          aria-label={t('controls.special', { name: t(`special.${special}.name`) })}
          onClick={() => show({ type: 'special', special })}
        >
          <SpecialCard special={special} />
        </button>
      ))}
    </div>
  );
}

/** Selects the next lay of the best play, and leaves the laying to the player. The solver loads on first use. */
function HintButton({ scene, laying }: { readonly scene: Scene; readonly laying: Laying }): ReactNode {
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

const CardDrag = dynamic(() => import('../hand/card-drag').then((module) => module.CardDrag), { ssr: false });

interface Props {
  readonly scene: Scene;
  readonly view: SeatedView;
}

/** The board and, under it, everything that a seated player acts with. */
export function PlayArea({ scene, view }: Props): ReactNode {
  const t = useTranslations('rummy');
  const laying = useLaying(scene);
  const order = useHandOrder(view.hand);
  const [carried, setCarried] = useState<readonly CardId[]>([]);
  const sortLabel = t(order.next === 'rank' ? 'hand.byRank' : 'hand.bySuit');

  return (
    <>
      <Board
        squares={view.squares}
        names={scene.names}
        marked={view.fresh}
        lit={squaresFor(view, carried.length > 0 ? carried : laying.picked)}
        selected={laying.square}
        onSelect={laying.toggleSquare}
      />
      <AbsentSeat scene={scene} />
      <Tips scene={scene} />
      <div className={styles.dock} data-on-turn={scene.isMyTurn}>
        <div className={styles.advice}>
          {!scene.isHeld && <Prompt scene={scene} laying={laying} />}
          {(laying.picked.length > 0 || laying.square !== null) && (
            <button type="button" className={styles.clear} aria-label={t('controls.clear')} onClick={laying.clear}>
              <Icon name="close" />
            </button>
          )}
        </div>
        <Purse player={view.players[view.seat]} show={scene.show} />
        <div className={styles.tools}>
          <button type="button" className={styles.tool} aria-label={sortLabel} title={sortLabel} onClick={order.sort}>
            <TableIcon name="sort" />
            {t('hand.sort')}
          </button>
          {scene.handle.table.options.hints && <HintButton scene={scene} laying={laying} />}
        </div>
        <Hand
          cards={order.cards}
          picked={laying.picked}
          arrived={arrivals(scene.handle.log, view.seat)}
          carried={carried}
          onToggle={laying.toggleCard}
          onMove={order.move}
        />
        {scene.isHeld ? <HeldSeat scene={scene} /> : <Controls scene={scene} laying={laying} />}
      </div>
      <CardDrag picked={laying.picked} onCarry={setCarried} onSquare={laying.lay} onCard={order.move} />
    </>
  );
}
