import { useEffect, useEffectEvent, useState } from 'react';
import { pause, untilAwake } from '@/components/site/connection/rest';
import type { TableHandle } from '@/components/table/use-table';
import { useTableAddress } from '@/components/table/venue';
import type { Board, Event, View, WhoTypes } from '@/lib/games/who-is-who/types';

export type History = Pick<TableHandle<WhoTypes>, 'table' | 'log'>;
type Steps = History['log'];

const RETRY_MS = 3000;

/** Null unless the steps are the whole game, since a part of one would blame the wrong cards. */
function wholeGameIn(steps: Steps, boards: readonly Board[]): Event[] | null {
  const events = steps.flatMap((step) => step.events);
  const isAccountedFor = boards.every(({ cards, standing, answers }, seat) => {
    const own = events.filter((event) => event.seat === seat);
    const fallen = own.flatMap((event) => (event.type === 'turned-down' ? event.cards : []));
    const asked = own.filter(({ type }) => type === 'answered');
    return asked.length === answers.length && fallen.length + standing.length === cards.length;
  });
  return isAccountedFor && events.at(-1)?.type === 'ended' ? events : null;
}

/** Reads back from the latest step, a page at a time, until there are enough or no more. */
async function fetchSteps(address: string, isEnough: (steps: Steps) => boolean, signal: AbortSignal): Promise<Steps> {
  let steps: Steps = [];
  while (!signal.aborted && !isEnough(steps)) {
    const query = steps.length > 0 ? `?before=${steps[0].version}` : '';
    const page = await fetch(`${address}/steps${query}`, { signal })
      .then((response) => (response.ok ? (response.json() as Promise<{ steps: Steps }>) : null))
      .catch(() => null);
    if (page?.steps.length === 0) break;
    if (page) steps = [...page.steps, ...steps];
    else await pause(RETRY_MS).then(untilAwake);
  }
  return steps;
}

/**
 * A finished game's events, or null until all are here. The page's log lacks some after a reload or in a long game, and
 * then they are fetched, though not for a spectator.
 */
export function useWholeGame({ table, log }: History, { seat, boards }: View): Event[] | null {
  const address = useTableAddress(table.id);
  const [fetched, setFetched] = useState<Steps>([]);
  const events = wholeGameIn(log, boards) ?? wholeGameIn(fetched, boards);
  const isWanted = events === null && seat !== null;
  const isEnough = useEffectEvent((steps: Steps) => wholeGameIn(steps, boards) !== null);

  useEffect(() => {
    if (!isWanted) return;
    const stop = new AbortController();
    void fetchSteps(address, (steps) => isEnough(steps), stop.signal).then((steps) => {
      if (!stop.signal.aborted) setFetched(steps);
    });
    return () => stop.abort();
  }, [address, isWanted]);

  return events;
}
