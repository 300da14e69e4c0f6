import { checkHealth } from '@/lib/health';

export async function GET(): Promise<Response> {
  const health = await checkHealth();
  const isWell = health === 'ok';
  return Response.json(
    { status: isWell ? 'ok' : 'unavailable', database: isWell, ...(health === 'disk-full' && { reason: health }) },
    { status: isWell ? 200 : 503, headers: { 'Cache-Control': 'no-store' } },
  );
}
