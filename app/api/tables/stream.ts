import { refused } from '@/app/api/respond';
import type { StayFor } from '@/app/serving';
import type { Claim } from '@/lib/accounts/caller';
import { allow } from '@/lib/accounts/rate-limit';
import { eventStream, type StreamRequest } from '@/lib/live/event-stream';
import { visit } from '@/lib/tables/read';
import { watch } from '@/lib/tables/watch';

/** The caller's view of a table, now and on every change. Each passes through `edit` as JSON. */
export async function streamTable(
  request: StreamRequest,
  claim: Claim,
  id: string,
  stayFor: StayFor,
  edit = (view: string): string => view,
): Promise<Response> {
  if (!(await allow('streams-by-address', claim.address))) return refused({ refusal: 'too-many-requests' });
  const visited = await visit(claim, id);
  if ('refusal' in visited) return refused(visited);
  const { table, caller } = visited;
  const session = caller.userId ? claim.session : null;
  return eventStream(request, ({ send, end }) => {
    const stop = watch(table, { send: (view) => send(edit(view)), end, caller, session });
    let onStopped: (departure: Promise<void>) => void;
    stayFor(new Promise<void>((resolve) => (onStopped = resolve)));
    return () => onStopped(stop());
  });
}
