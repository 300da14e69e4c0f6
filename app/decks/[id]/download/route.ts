import { archiveOf } from '@/lib/decks/own/archive';
import { nameFrom } from '@/lib/decks/own/typing';
import { picturesOf } from '@/lib/store/pictures';
import { loadOwnDeck } from '../../load';

export async function GET(_request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  const deck = await loadOwnDeck((await params).id);
  const name = `${nameFrom(deck.draft.title).trim() || 'deck'}.zip`;
  // RFC 8187 also reserves these three, which `encodeURIComponent` leaves alone.
  const encoded = encodeURIComponent(name).replace(/['()]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return new Response(archiveOf(deck.draft, await picturesOf(deck)), {
    headers: {
      'Content-Type': 'application/zip',
      'Content-Disposition': `attachment; filename="deck.zip"; filename*=UTF-8''${encoded}`,
      'Cache-Control': 'private, no-store',
      'X-Robots-Tag': 'noindex',
    },
  });
}
