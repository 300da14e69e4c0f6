import { json, refused, respond, type TableRoute } from '@/app/api/respond';
import { readSteps } from '@/lib/tables/read';

export async function GET(request: Request, { params }: TableRoute): Promise<Response> {
  const { id } = await params;
  return respond('Reading the steps', id, async (claim) => {
    const found = await readSteps(claim, id, new URL(request.url).searchParams.get('before'));
    return 'refusal' in found ? refused(found) : json(found);
  });
}
