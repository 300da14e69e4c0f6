import type { Metadata } from 'next';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { GameRules } from '@/components/site/game-rules';
import { GAMES } from '@/components/site/games';
import { PlainPage } from '@/components/site/plain-page';
import { metadataOf } from '../metadata';

export const generateMetadata = (): Promise<Metadata> => metadataOf('instructions');

export default function InstructionsPage(): ReactNode {
  const t = useTranslations();
  return (
    <PlainPage page="instructions">
      <nav aria-label={t('pages.instructions.contents')} className="flex flex-wrap justify-center gap-2.5">
        {GAMES.map((game) => (
          <a key={game} href={`#${game}`} className="btn btn-secondary max-sm:px-2.5 max-sm:text-sm">
            {t(`site.games.${game}`)}
          </a>
        ))}
      </nav>
      {GAMES.map((game) => (
        <GameRules key={game} game={game} />
      ))}
    </PlainPage>
  );
}
