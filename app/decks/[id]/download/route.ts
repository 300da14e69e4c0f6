import { fileNameFrom } from '@/lib/decks/names';
import { picturesById } from '@/lib/decks/pictures';
import { archiveOf, WHO_FORMAT } from '@/lib/decks/who-is-who/format';
import { loadOwnDeck } from '../../load';

export async function GET(_request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  const deck = await loadOwnDeck((await params).id);
  const name = `${fileNameFrom(deck.draft.title).trim() || 'deck'}.zip`;
  // RFC 8187 also reserves these three, which `encodeURIComponent` leaves alone.
  const encoded = encodeURIComponent(name).replace(/['()]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return new Response(archiveOf(deck.draft, await picturesById(WHO_FORMAT.picturesIn(deck.draft))), {
    headers: {
      'Content-Type': 'application/zip',
      'Content-Disposition': `attachment; filename="deck.zip"; filename*=UTF-8''${encoded}`,
      'Cache-Control': 'private, no-store',
      'X-Robots-Tag': 'noindex',
    },
  });
}
