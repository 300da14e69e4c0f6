'use client';

import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { useTable } from '@/components/table/use-table';
import { predictor } from '@/lib/games/rummy/predictor';
import type { RummyTypes } from '@/lib/games/rummy/types';
import type { TableProps, TableView } from '@/lib/games/table';
import { RummyTable } from '../rummy-table';
import { ClosedTable } from './closed-table';
import { Shuffling } from './shuffling';
import { useSeat } from './use-seat';

/** A game in play never goes back to its waiting room, so it need not load one. */
const WaitingRoom = dynamic(async () => (await import('./waiting-room')).WaitingRoom);

/** These are rendered by the server, so that they cost the page no script. */
interface Props extends TableProps<RummyTypes> {
  readonly howToPlay: ReactNode;
  readonly cardFan: ReactNode;
}

function waitsOnlyForViewer({ settings, seats, mine }: TableView): boolean {
  return settings.startsItself && seats.every((sitter, seat) => sitter?.bot || mine.includes(seat));
}

/** A Rummy table through its whole life, at one address. */
export function RummyRoom({ initial, kit, actions, howToPlay, cardFan }: Props): ReactNode {
  const handle = useTable<RummyTypes>({ initial, actions }, predictor);
  const seating = useSeat(handle);
  const { table } = handle;
  if (table.game) return <RummyTable handle={handle} kit={kit} />;
  if (table.status === 'closed') return <ClosedTable />;
  if (waitsOnlyForViewer(table)) return <Shuffling handle={handle} picture={cardFan} />;
  return <WaitingRoom handle={handle} seating={seating} howToPlay={howToPlay} />;
}
