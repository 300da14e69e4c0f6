/**
 * A live stream's messages go straight to its connection. Through the web streams of a route's response, each would
 * cost a copy and a round of promises, and a move has four. The route still decides who may listen, and when it ends.
 */
import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { WIRE_HEADER, wires } from '@/lib/live/event-stream';

/** Gives a request for a stream the ticket to a wire. The response must say when its headers have gone. */
export function offerWire({ headers }: IncomingMessage, response: ServerResponse): void {
  if (headers.accept !== 'text/event-stream') return;
  const early: string[] = [];
  let waiting = 0;
  // A route that fails after its first message answers with a refusal, which that must stay out of.
  const write = (text: string): unknown =>
    response.statusCode === 200 && !response.writableEnded && response.write(text);

  const ticket = randomUUID();
  headers[WIRE_HEADER] = ticket;
  wires.set(ticket, (text) => {
    waiting = response.writableNeedDrain ? waiting + 1 : 0;
    if (response.headersSent) write(text);
    else early.push(text);
    return waiting;
  });
  response.once('headers', () => early.splice(0).forEach(write)).once('close', () => wires.delete(ticket));
}
