import type { PupilTableRoute } from '@/app/api/pupil/read';
import { refused, respond } from '@/app/api/respond';
import { streamTable } from '@/app/api/tables/stream';
import { forPupil } from '@/lib/classes/pictures';
import { claimOf, mayPlayUntil } from '@/lib/classes/pupil';
import { ticketFor } from '@/lib/classes/tickets';
import { STREAM_HEADERS } from '@/lib/live/event-stream';

export const maxDuration = 300;

export async function GET(request: Request, route: PupilTableRoute): Promise<Response> {
  const { id, tableId } = await route.params;
  const ticket = await ticketFor(id);
  return respond('Opening a stream', tableId, async ({ address }, stayFor) => {
    const until = await mayPlayUntil(ticket);
    if (until === null) return refused({ refusal: 'unknown-table' });
    // No stream lasts longer than `maxDuration`, so only an end before then needs a timer.
    const left = until - Date.now();
    const signal =
      left < maxDuration * 1000
        ? AbortSignal.any([request.signal, AbortSignal.timeout(Math.max(left, 0))])
        : request.signal;
    const limited = { signal, headers: request.headers };
    return streamTable(limited, claimOf(ticket, address), tableId, stayFor, (view) => forPupil(view, id));
  });
}

/** Left to itself, Next would answer HEAD by opening a stream that nobody reads. */
export function HEAD(): Response {
  return new Response(null, { headers: STREAM_HEADERS });
}
