import { type PupilTableRoute, readAsPupil } from '@/app/api/pupil/read';
import { readSteps } from '@/lib/tables/read';

export function GET(request: Request, route: PupilTableRoute): Promise<Response> {
  const before = new URL(request.url).searchParams.get('before');
  return readAsPupil(route, (claim, tableId) => readSteps(claim, tableId, before));
}
