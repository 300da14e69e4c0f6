import { shared } from '@/db/shared';

/** Vercel stops a function at 300 seconds, so a stream ends itself first and the browser opens another. */
const LIFETIME_MS = 280_000;
const PING_MS = 15_000;
/** Messages that may wait for a reader that has stalled, before it is let go. */
const BACKLOG_LIMIT = 64;

export const STREAM_HEADERS = {
  'Content-Type': 'text/event-stream; charset=utf-8',
  'Cache-Control': 'no-cache, no-store, no-transform',
  'X-Accel-Buffering': 'no',
};

/** The way to end each stream that this process has open. */
export const openStreams = shared('streams', () => new Set<() => void>());

/** An open stream would keep the server from shutting down. Browsers reconnect by themselves. */
export function closeStreams(): void {
  for (const end of [...openStreams]) end();
}

/** Sends text to a stream's reader, and says how many messages are waiting to be sent. */
export type Wire = (text: string) => number;

/** The launcher's wires to its own connections, by the id in this header. Any other host has none. */
export const wires = shared('wires', () => new Map<string, Wire>());
export const WIRE_HEADER = 'x-sobremesa-wire';

export type StreamRequest = Pick<Request, 'signal' | 'headers'>;

export interface Outlet {
  /** Sends one line of text as a message. */
  send(data: string): void;
  end(): void;
}

/** A response of Server-Sent Events. `start` begins sending, and returns what to do when the stream ends. */
export function eventStream({ signal, headers }: StreamRequest, start: (outlet: Outlet) => () => void): Response {
  const wire = wires.get(headers.get(WIRE_HEADER) ?? '');
  let controller: ReadableStreamDefaultController<Uint8Array> | undefined;
  let onEnd: (() => void) | undefined;
  const body = new ReadableStream<Uint8Array>({
    start(opened) {
      controller = opened;
    },
    cancel() {
      controller = undefined;
      end();
    },
  });
  const pings = setInterval(() => write('event: ping\ndata:\n\n'), PING_MS);
  const lifetime = setTimeout(end, LIFETIME_MS);

  function enqueue(text: string): number {
    controller?.enqueue(Buffer.from(text));
    return -(controller?.desiredSize ?? 0);
  }

  function write(text: string): void {
    if (controller && (wire ?? enqueue)(text) > BACKLOG_LIMIT) end();
  }

  function end(): void {
    if (!openStreams.delete(end)) return;
    clearInterval(pings);
    clearTimeout(lifetime);
    controller?.close();
    controller = undefined;
    onEnd?.();
  }

  openStreams.add(end);
  // Next sends the headers with the body's first piece, so with a wire the body gets an empty one.
  if (wire) enqueue('');
  write(':\n\n');
  const stop = start({ send: (data) => write(`data: ${data}\n\n`), end });
  if (openStreams.has(end)) onEnd = stop;
  else stop();
  if (signal.aborted) end();
  else signal.addEventListener('abort', end);
  return new Response(body, { headers: STREAM_HEADERS });
}
