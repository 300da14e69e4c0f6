import type { TableHandle } from '@/components/table/use-table';
import type { RummyTypes, View } from '@/lib/games/rummy/types';
import type { Show } from './overlay';
import type { Story } from './story/use-story';

/** What every part of a table in play is given. */
export interface Scene {
  readonly handle: TableHandle<RummyTypes>;
  /** With the moves that the server has yet to answer already shown. */
  readonly view: View;
  readonly names: readonly string[];
  readonly story: Story;
  /** A bot is playing for the viewer. */
  readonly isHeld: boolean;
  readonly isMyTurn: boolean;
  readonly show: Show;
}
