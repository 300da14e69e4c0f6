import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ChoiceGroup } from '@/components/site/choice-group';
import { BOT_LEVELS, type BotLevel } from '@/lib/games/game';
import { type Pace, PACES } from '@/lib/games/table';

interface Props<Value> {
  readonly legend: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function LevelChoice(props: Props<BotLevel>): ReactNode {
  const t = useTranslations('rooms.levels');
  return <ChoiceGroup {...props} options={BOT_LEVELS.map((value) => ({ value, label: t(value) }))} />;
}

export function PaceChoice(props: Props<Pace>): ReactNode {
  const t = useTranslations('rooms.paces');
  return <ChoiceGroup {...props} options={PACES.map((value) => ({ value, label: t(value) }))} />;
}
