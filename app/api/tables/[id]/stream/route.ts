import { refused, respond, type TableRoute } from '@/app/api/respond';
import { allow } from '@/lib/accounts/rate-limit';
import { eventStream, STREAM_HEADERS } from '@/lib/live/event-stream';
import { visit } from '@/lib/tables/read';
import { watch } from '@/lib/tables/watch';

export const maxDuration = 300;

export async function GET(request: Request, { params }: TableRoute): Promise<Response> {
  const { id } = await params;
  return respond('Opening a stream', id, async (claim, stayFor) => {
    if (!(await allow('streams-by-address', claim.address))) return refused({ refusal: 'too-many-requests' });
    const visited = await visit(claim, id);
    if ('refusal' in visited) return refused(visited);
    const { table, caller } = visited;
    const session = caller.userId ? claim.session : null;
    return eventStream(request.signal, (outlet) => {
      const stop = watch(table, { ...outlet, caller, session });
      let onStopped: (departure: Promise<void>) => void;
      stayFor(new Promise<void>((resolve) => (onStopped = resolve)));
      return () => onStopped(stop());
    });
  });
}

/** Left to itself, Next would answer HEAD by opening a stream that nobody reads. */
export function HEAD(): Response {
  return new Response(null, { headers: STREAM_HEADERS });
}
