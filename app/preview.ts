import type { Metadata } from 'next';
import type { GameKind } from '@/lib/games/table';

/** The card that a chat shows for a link. Its description, and its title unless given, are the page's own. */
export function previewOf(picture: GameKind | 'home', title?: string): Metadata['openGraph'] {
  const images = [{ url: `/site/preview-${picture}.jpg`, width: 1200, height: 630 }];
  return { type: 'website', siteName: 'Sobremesa', title, images };
}
