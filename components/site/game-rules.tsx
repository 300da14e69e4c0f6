import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { HowToPlay as MemoryRules } from '@/components/memory/rules/how-to-play';
import { HowToPlay as RummyRules } from '@/components/rummy/rules/how-to-play';
import { HowToPlay as WhoRules } from '@/components/who-is-who/rules/how-to-play';
import type { GameName } from './games';
import { Scene } from './home/scene';
import { Icon } from './icon';
import { Link } from './link';

const RULES = { rummy: RummyRules, memory: MemoryRules, 'who-is-who': WhoRules };

export function GameRules({ game }: { readonly game: GameName }): ReactNode {
  const t = useTranslations();
  const Rules = RULES[game];
  return (
    <section id={game} aria-labelledby={`${game}-title`} className="panel mx-auto mt-8 max-w-3xl scroll-mt-4">
      <div className="mb-4 grid h-44 overflow-hidden rounded-2xl sm:h-52">
        <Scene game={game} />
      </div>
      <h2 id={`${game}-title`} className="text-3xl text-brand">
        {t(`site.games.${game}`)}
      </h2>
      <Rules />
      <Link href={`/${game}`} className="btn btn-primary btn-lg mt-2 max-sm:w-full">
        <Icon name="play" />
        {t(`pages.home.games.${game}.play`)}
      </Link>
    </section>
  );
}
