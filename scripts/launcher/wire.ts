/**
 * A live stream's messages go straight to its connection. Through the web streams of a route's response, each would
 * cost a copy and a round of promises. The route still decides who may listen, and when the stream ends.
 */
import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { WIRE_HEADER, wires } from '@/lib/live/event-stream';

/** Makes a wire for a request that asks for a stream. The response must be a `GatheredResponse`, for its `headers`. */
export function offerWire({ headers }: IncomingMessage, response: ServerResponse): void {
  if (headers.accept !== 'text/event-stream') return;
  // One that has closed, or is queued behind another, might never say `close`.
  if (response.destroyed || !response.socket) return;
  const early: string[] = [];
  let waiting = 0;
  // If the route fails after sending, its refusal must not include the message.
  const write = (text: string): unknown =>
    response.statusCode === 200 && !response.writableEnded && response.write(text);

  const wireId = randomUUID();
  headers[WIRE_HEADER] = wireId;
  wires.set(wireId, (text) => {
    waiting = response.writableNeedDrain ? waiting + 1 : 0;
    if (response.headersSent) write(text);
    else early.push(text);
    return waiting;
  });
  response.once('headers', () => early.splice(0).forEach(write)).once('close', () => wires.delete(wireId));
}
