import { useTranslations } from 'next-intl';
import dynamic from 'next/dynamic';
import { type ReactNode, useState } from 'react';
import { Icon } from '@/components/site/icon';
import type { CardId } from '@/lib/games/rummy/cards';
import type { SeatedView } from '@/lib/games/rummy/seats';
import { squaresFor } from '@/lib/games/rummy/selection';
import { Board } from '../board/board';
import { Hand } from '../hand/hand';
import { useHandOrder } from '../hand/use-hand-order';
import { TableIcon } from '../icons';
import type { Scene } from '../scene';
import { AbsentSeat, HeldSeat } from '../seats/seat-banners';
import { arrivals } from '../story/arrivals';
import { Controls } from './controls';
import styles from './dock.module.css';
import { HintButton } from './hint-button';
import { Prompt } from './prompt';
import { Purse } from './purse';
import { Tips } from './tips';
import { useLaying } from './use-laying';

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
          arrived={arrivals(scene.story, view.seat)}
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
