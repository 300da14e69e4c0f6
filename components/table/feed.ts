import { untilAwake } from '@/components/site/rest';
import type { TableView } from '@/lib/games/table';
import { pause } from './pause';

/** `gone` is a table that was deleted, or that this browser may no longer see. */
export type Connection = 'online' | 'offline' | 'disk-full' | 'gone';

export interface FeedListener {
  readonly onView: (table: TableView) => void;
  readonly onConnection: (connection: Connection) => void;
}

const FIRST_MESSAGE_MS = 5000;
/** The server pings every 15 seconds. */
const SILENCE_MS = 35_000;
const RECONNECT_MS = 200;
const RETRY_MS = 1500;
const POLL_MS = 5000;

async function troubleOf(response: Response): Promise<Connection> {
  if ([401, 404].includes(response.status)) return 'gone';
  const { refusal } = (await response.json()) as { refusal?: string };
  return refusal === 'disk-full' ? refusal : 'offline';
}

async function readOnce(tableId: string, listener: FeedListener, stop: AbortSignal): Promise<void> {
  try {
    const response = await fetch(`/api/tables/${tableId}`, { signal: AbortSignal.timeout(SILENCE_MS / 4) });
    const table = response.ok ? ((await response.json()) as TableView) : null;
    const connection = table ? 'online' : await troubleOf(response);
    if (stop.aborted) return;
    if (table) listener.onView(table);
    listener.onConnection(connection);
  } catch {
    if (!stop.aborted) listener.onConnection('offline');
  }
}

/** Listens until the stream ends, fails or falls silent, and says whether it ever spoke. */
function listenOnce(tableId: string, listener: FeedListener, stop: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    const source = new EventSource(`/api/tables/${tableId}/stream`);
    let hasSpoken = false;
    let watchdog = setTimeout(end, FIRST_MESSAGE_MS);

    function end(): void {
      source.close();
      clearTimeout(watchdog);
      stop.removeEventListener('abort', end);
      removeEventListener('offline', end);
      resolve(hasSpoken);
    }

    function heard(): void {
      hasSpoken = true;
      clearTimeout(watchdog);
      watchdog = setTimeout(end, SILENCE_MS);
    }

    source.onmessage = (message: MessageEvent<string>) => {
      heard();
      listener.onView(JSON.parse(message.data) as TableView);
      listener.onConnection('online');
    };
    source.addEventListener('ping', heard);
    source.onerror = end;
    stop.addEventListener('abort', end);
    addEventListener('offline', end);
  });
}

/** Streams end as a matter of course, so only one that never spoke is a reason to fall back on a single read. */
export async function streamTable(tableId: string, listener: FeedListener, stop: AbortSignal): Promise<void> {
  while (!stop.aborted) {
    const hasSpoken = await listenOnce(tableId, listener, stop);
    if (!hasSpoken && !stop.aborted) await readOnce(tableId, listener, stop);
    await pause(hasSpoken ? RECONNECT_MS : RETRY_MS);
  }
}

export async function pollTable(tableId: string, listener: FeedListener, stop: AbortSignal): Promise<void> {
  for (await pause(POLL_MS); !stop.aborted; await pause(POLL_MS)) {
    await untilAwake();
    if (!stop.aborted) await readOnce(tableId, listener, stop);
  }
}
