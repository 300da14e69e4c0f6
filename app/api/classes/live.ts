import { json, refused } from '@/app/api/respond';
import type { StayFor } from '@/app/serving';
import { allow } from '@/lib/accounts/rate-limit';
import { type Viewer, viewOnce, watchActivity } from '@/lib/classes/watch';
import { eventStream } from '@/lib/live/event-stream';

/** A view of an activity that the caller may have: as a stream where one is asked for, and otherwise once. */
export async function answerLive(
  request: Request,
  activityId: string,
  viewer: Viewer,
  address: string,
  stayFor: StayFor,
): Promise<Response> {
  if (request.method !== 'GET' || request.headers.get('accept') !== 'text/event-stream') {
    const view = await viewOnce(activityId, viewer);
    return view ? json(view) : refused({ refusal: 'unknown-activity' });
  }
  if (!(await allow('streams-by-address', address))) return refused({ refusal: 'too-many-requests' });
  return eventStream(request, (outlet) => {
    const stop = watchActivity(activityId, viewer, outlet);
    let onStopped: () => void;
    stayFor(new Promise<void>((resolve) => (onStopped = resolve)));
    return () => {
      stop();
      onStopped();
    };
  });
}
