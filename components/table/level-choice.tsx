import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ChoiceGroup } from '@/components/site/choice-group';
import { BOT_LEVELS, type BotLevel } from '@/lib/games/game';

interface Props {
  readonly legend: string;
  readonly value: BotLevel;
  readonly onChange: (level: BotLevel) => void;
  /** What a level means in this game. */
  readonly hintFor?: (level: BotLevel) => string;
}

export function LevelChoice({ hintFor, ...choice }: Props): ReactNode {
  const t = useTranslations('table.levels');
  const options = BOT_LEVELS.map((value) => ({ value, label: t(value), hint: hintFor?.(value) }));
  return <ChoiceGroup {...choice} options={options} />;
}
