import type { NextRequest } from 'next/server';
import { afterAnswer } from '@/app/(games)/serving';
import { json, refused, respond } from '@/app/api/respond';
import { sweepIfDue } from '@/lib/tables/housekeeping';
import { lobbyFor } from '@/lib/tables/read';

export async function GET({ nextUrl: { searchParams } }: NextRequest): Promise<Response> {
  afterAnswer(sweepIfDue);
  return respond('Listing the lobby', null, async (claim) => {
    if (!claim.session) return refused({ refusal: 'sign-in-needed' });
    return json(await lobbyFor(claim, searchParams.get('kind') ?? '', Number(searchParams.get('page') ?? 1)));
  });
}
