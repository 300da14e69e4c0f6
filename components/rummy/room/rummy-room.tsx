'use client';

import type { ReactNode } from 'react';
import { RummyTable } from '@/components/rummy/rummy-table';
import { type TableProps, useTable } from '@/components/table/use-table';
import { predictor } from '@/lib/games/rummy/predictor';
import type { RummyTypes } from '@/lib/games/rummy/types';
import { ClosedTable } from './closed-table';
import { useSeat } from './use-seat';
import { WaitingRoom } from './waiting-room';

interface Props extends TableProps<RummyTypes> {
  /** Rendered by the server, so that the rules cost the waiting room no script. */
  readonly howToPlay: ReactNode;
}

/** A Rummy table through its whole life, at one address. */
export function RummyRoom({ initial, kit, actions, howToPlay }: Props): ReactNode {
  const handle = useTable<RummyTypes>({ initial, actions }, predictor);
  const { join, leave } = useSeat(handle);
  const { status } = handle.table;
  if (status === 'waiting') return <WaitingRoom handle={handle} onJoin={join} onLeave={leave} howToPlay={howToPlay} />;
  if (status === 'closed') return <ClosedTable />;
  return <RummyTable handle={handle} kit={kit} />;
}
