import { isDatabaseAnswering } from '@/lib/health';

export async function GET(): Promise<Response> {
  const isWell = await isDatabaseAnswering();
  return Response.json(
    { status: isWell ? 'ok' : 'unavailable', database: isWell },
    { status: isWell ? 200 : 503, headers: { 'Cache-Control': 'no-store' } },
  );
}
