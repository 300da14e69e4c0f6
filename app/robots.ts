import type { MetadataRoute } from 'next';

/** Tables and own decks say `noindex` themselves, which a crawler learns only if it may read them. */
export default function robots(): MetadataRoute.Robots {
  return { rules: { userAgent: '*', allow: '/', disallow: ['/api/', '/status'] } };
}
