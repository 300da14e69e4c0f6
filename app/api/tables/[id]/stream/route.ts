import { respond, type TableRoute } from '@/app/api/respond';
import { STREAM_HEADERS } from '@/lib/live/event-stream';
import { streamTable } from '../../stream';

export const maxDuration = 300;

export async function GET(request: Request, { params }: TableRoute): Promise<Response> {
  const { id } = await params;
  return respond('Opening a stream', id, (claim, stayFor) => streamTable(request, claim, id, stayFor));
}

/** Left to itself, Next would answer HEAD by opening a stream that nobody reads. */
export function HEAD(): Response {
  return new Response(null, { headers: STREAM_HEADERS });
}
