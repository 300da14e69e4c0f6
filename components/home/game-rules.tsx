import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { GAME_LOOKS } from '@/components/registry';
import { Icon } from '@/components/site/icon';
import { Link } from '@/components/site/link';
import type { GameKind } from '@/lib/games/table';

export function GameRules({ game }: { readonly game: GameKind }): ReactNode {
  const t = useTranslations();
  const { StillLife, HowToPlay } = GAME_LOOKS[game];
  return (
    <section id={game} aria-labelledby={`${game}-title`} className="panel mx-auto mt-8 max-w-3xl scroll-mt-4">
      <div className="mb-4 grid h-44 overflow-hidden rounded-2xl sm:h-52">
        <StillLife />
      </div>
      <h2 id={`${game}-title`} className="text-3xl text-brand">
        {t(`site.games.${game}`)}
      </h2>
      <HowToPlay />
      <Link href={`/${game}`} className="btn btn-primary btn-lg mt-2 max-sm:w-full">
        <Icon name="play" />
        {t(`pages.home.games.${game}.play`)}
      </Link>
    </section>
  );
}
