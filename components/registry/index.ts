/** The site's record of the games: what the pages that list them all show of each. A game's own pages are in `app/`. */
import type { ComponentType } from 'react';
import { HowToPlay as MemoryRules } from '@/components/memory/rules/how-to-play';
import { HowToPlay as RummyRules } from '@/components/rummy/rules/how-to-play';
import { HowToPlay as WhoRules } from '@/components/who-is-who/rules/how-to-play';
import type { GameKind } from '@/lib/games/table';
import { MemoryStillLife, RummyStillLife, WhoStillLife } from './still-lifes';

interface GameLook {
  /** Made of the game's real pieces. It fills whatever box it is given. */
  readonly StillLife: ComponentType;
  readonly HowToPlay: ComponentType;
}

export const GAME_LOOKS: Readonly<Record<GameKind, GameLook>> = {
  rummy: { StillLife: RummyStillLife, HowToPlay: RummyRules },
  memory: { StillLife: MemoryStillLife, HowToPlay: MemoryRules },
  'who-is-who': { StillLife: WhoStillLife, HowToPlay: WhoRules },
};
