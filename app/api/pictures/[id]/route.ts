import { currentUser } from '@/lib/accounts/request';
import { findPicture } from '@/lib/decks/pictures';

/** These may be children's faces: no shared cache keeps one, and a browser asks each time, so deleting takes effect. */
const PRIVATE = {
  'Cache-Control': 'private, no-cache',
  'X-Robots-Tag': 'noindex, noimageindex',
  'Cross-Origin-Resource-Policy': 'same-origin',
};

export async function GET(request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  const { id } = await params;
  const picture = await findPicture(id, new URL(request.url).searchParams.get('link'));
  if (!picture || (picture.onlyFor && picture.onlyFor !== (await currentUser())?.id)) {
    return new Response(null, { status: 404, headers: PRIVATE });
  }
  const headers = { ...PRIVATE, ETag: `"${id}"`, 'Content-Type': 'image/jpeg' };
  if (request.headers.get('if-none-match') === headers.ETag) return new Response(null, { status: 304, headers });
  return new Response(new Uint8Array(picture.bytes), { headers });
}
