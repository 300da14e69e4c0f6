import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CardFront } from '@/components/memory/board/card-front';
import memoryCard from '@/components/memory/board/card.module.css';
import { Picture } from '@/components/memory/pictures';
import space from '@/components/memory/space.module.css';
import { CardBack, PlayingCard } from '@/components/rummy/cards/playing-card';
import { SpecialCard } from '@/components/rummy/cards/special-card';
import { FaceCard } from '@/components/who-is-who/board/face-card';
import { parseCards } from '@/lib/games/rummy/notation';
import type { GameName } from '../games';
import styles from './scene.module.css';

const HAND = parseCards('10H JH QH KH JK');
const FACES = ['Anna', 'Hugo', null, 'Carla', null, 'Jordi', 'Emma', 'Kai'];

function RummyScene(): ReactNode {
  return (
    <>
      <div className={styles.stock}>
        <CardBack />
      </div>
      <div className={styles.specials}>
        <SpecialCard special="dog" />
        <SpecialCard special="magician" />
      </div>
      <div className={styles.hand}>
        {HAND.map((card) => (
          <PlayingCard key={card.id} card={card} />
        ))}
      </div>
    </>
  );
}

function MemoryScene(): ReactNode {
  const t = useTranslations('memory.how');
  const saturn = { id: 'saturn', image: 'saturn.svg', name: t('saturn'), facts: [], clues: [] };
  return (
    <>
      <Picture image="sun.svg" className={styles.sun} />
      <Picture image="earth.svg" className={styles.earth} />
      <Picture image="mars.svg" className={styles.mars} />
      <div className={styles.pair}>
        {[saturn, null, saturn].map((card, position) => (
          <span key={position} className={memoryCard.card}>
            {card ? <CardFront card={card} clue={null} /> : <span className={memoryCard.back} />}
          </span>
        ))}
      </div>
    </>
  );
}

function WhoScene(): ReactNode {
  return (
    <div className={styles.tray}>
      {FACES.map((name, position) => (
        <FaceCard key={position} card={name ? { name, image: `/decks/classic/${name}.svg` } : null} />
      ))}
    </div>
  );
}

const SCENES = {
  rummy: { Pieces: RummyScene, world: styles.felt },
  memory: { Pieces: MemoryScene, world: space.space },
  'who-is-who': { Pieces: WhoScene, world: styles.playroom },
};

/** A still life of a game, made of its real pieces. It fills whatever box it is given. */
export function Scene({ game }: { readonly game: GameName }): ReactNode {
  const { Pieces, world } = SCENES[game];
  return (
    <div className={`${styles.scene} ${world}`} data-scene={game} aria-hidden="true">
      <div className={styles.stage}>
        <Pieces />
      </div>
    </div>
  );
}
