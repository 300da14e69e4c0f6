import type { Metadata } from 'next';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { GameRules } from '@/components/home/game-rules';
import { PlainPage } from '@/components/site/plain-page';
import { GAME_KINDS } from '@/lib/games/table';
import { metadataOf } from '../metadata';

export const generateMetadata = (): Promise<Metadata> => metadataOf('instructions');

export default function InstructionsPage(): ReactNode {
  const t = useTranslations();
  return (
    <PlainPage page="instructions">
      <nav aria-label={t('pages.instructions.contents')} className="flex flex-wrap justify-center gap-2.5">
        {GAME_KINDS.map((game) => (
          <a key={game} href={`#${game}`} className="btn btn-secondary max-sm:px-2.5 max-sm:text-sm">
            {t(`site.games.${game}`)}
          </a>
        ))}
      </nav>
      {GAME_KINDS.map((game) => (
        <GameRules key={game} game={game} />
      ))}
    </PlainPage>
  );
}
