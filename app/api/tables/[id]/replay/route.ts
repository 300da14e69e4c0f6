import { json, refused, respond, type TableRoute } from '@/app/api/respond';
import { replayOf } from '@/lib/tables/read';

export async function GET(_request: Request, { params }: TableRoute): Promise<Response> {
  const { id } = await params;
  return respond('Reading the replay', id, async (claim) => {
    const replay = await replayOf(claim, id);
    return replay ? json(replay) : refused({ refusal: claim.session ? 'unknown-table' : 'sign-in-needed' });
  });
}
