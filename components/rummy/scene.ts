import type { TableHandle } from '@/components/table/use-table';
import type { RummyTypes, SeenEvent, View } from '@/lib/games/rummy/types';
import type { StepView } from '@/lib/games/table';
import type { Show } from './overlay';

/** The steps that the page has seen, oldest first. */
export type Story = readonly StepView<SeenEvent>[];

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
