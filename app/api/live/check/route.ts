import { refused, respond } from '@/app/api/respond';
import { allow } from '@/lib/accounts/rate-limit';
import { echo } from '@/lib/live/echo';
import { eventStream } from '@/lib/live/event-stream';

const PATIENCE_MS = 10_000;

/** For the status page: one message, `{route}`, on a stream that stays open, so a proxy that buffers is found out. */
export async function GET(request: Request): Promise<Response> {
  return respond('Checking the live stream', null, async (claim) => {
    if (!(await allow('streams-by-address', claim.address))) return refused({ refusal: 'too-many-requests' });
    const route = await echo();
    return eventStream(request, ({ send, end }) => {
      send(JSON.stringify({ route }));
      const timer = setTimeout(end, PATIENCE_MS);
      return () => clearTimeout(timer);
    });
  });
}
