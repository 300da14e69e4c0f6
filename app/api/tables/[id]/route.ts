import { json, refused, respond, type TableRoute } from '@/app/api/respond';
import { read } from '@/lib/tables/read';

export async function GET(_request: Request, { params }: TableRoute): Promise<Response> {
  const { id } = await params;
  return respond('Reading', id, async (claim) => {
    const view = await read(claim, id);
    return 'refusal' in view ? refused(view) : json(view);
  });
}
