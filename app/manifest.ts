import type { MetadataRoute } from 'next';
import { getLocale, getTranslations } from 'next-intl/server';
import { GAME_KINDS } from '@/lib/games/table';

export default async function manifest(): Promise<MetadataRoute.Manifest> {
  const [lang, t] = await Promise.all([getLocale(), getTranslations('site')]);
  return {
    name: 'Sobremesa',
    short_name: 'Sobremesa',
    description: t('description'),
    lang,
    start_url: '/',
    display: 'standalone',
    background_color: '#fdf4e3',
    theme_color: '#fffdf8',
    icons: [
      { src: '/site/icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: '/site/icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: '/site/icon-full.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
    shortcuts: GAME_KINDS.map((game) => ({ name: t(`games.${game}`), url: `/${game}` })),
  };
}
