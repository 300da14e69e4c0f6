import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Dialog } from '@/components/site/dialog';
import { isJoker, toCards } from '@/lib/games/rummy/cards';
import type { Kit } from '@/lib/games/rummy/rules';
import { Meld } from '../cards/meld';
import { HowToPlay } from '../rules/how-to-play';
import type { Overlay, Scene } from '../scene';
import { Shop } from '../shop/shop';
import styles from './dialogs.module.css';
import { JokerForm } from './joker-form';
import { SpecialUse } from './special-use';
import { Phrases, TableMenu } from './table-menu';

interface Props {
  readonly scene: Scene;
  readonly overlay: Overlay | null;
  readonly kit: Kit;
}

function useSheet({ scene, overlay, kit }: Props): [title: string, content: ReactNode] {
  const t = useTranslations('rummy');
  const { view, names } = scene;
  switch (overlay?.type) {
    case undefined:
      return ['', null];
    case 'rules':
      return [t('menu.rules'), <HowToPlay key="rules" kit={kit} seatCount={view.players.length} />];
    case 'talk':
      return [t('menu.say'), <Phrases key="talk" scene={scene} />];
    case 'menu':
      return [t('menu.title'), <TableMenu key="menu" scene={scene} />];
    case 'shop':
      return [
        t('shop.title'),
        <div key="shop">
          <p>{t('shop.balance', { count: view.players[view.seat ?? view.turn.seat].points })}</p>
          <Shop scene={scene} />
        </div>,
      ];
    case 'special':
      return [
        t(`special.${overlay.special}.name`),
        <SpecialUse key="special" scene={scene} special={overlay.special} />,
      ];
    case 'joker':
      return [
        t('joker.title', { count: overlay.ways[0].cards.filter(({ id }) => isJoker(id)).length }),
        <JokerForm key="joker" scene={scene} ways={overlay.ways} suggested={overlay.suggested} />,
      ];
    case 'picture':
      return [
        t('seats.picture', { name: names[overlay.seat] }),
        <div key="picture">
          <p>{t('seats.pictureNote')}</p>
          <div className={styles.baize}>
            <Meld cards={toCards(view.pictures.find(({ seat }) => seat === overlay.seat)?.cards ?? [])} wraps />
          </div>
        </div>,
      ];
  }
}

/** One dialog serves them all, so that the focus goes back to the table however one leads to another. */
export function Dialogs(props: Props): ReactNode {
  const [title, content] = useSheet(props);
  return (
    <Dialog title={title} isOpen={props.overlay !== null} onClose={() => props.scene.show(null)}>
      {content}
    </Dialog>
  );
}
