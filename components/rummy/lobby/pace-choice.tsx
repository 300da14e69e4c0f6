import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ChoiceGroup } from '@/components/site/choice-group';
import { type Pace, PACES } from '@/lib/games/table';

interface Props {
  readonly legend: string;
  readonly value: Pace;
  readonly onChange: (pace: Pace) => void;
}

export function PaceChoice(props: Props): ReactNode {
  const t = useTranslations('rooms.paces');
  return <ChoiceGroup {...props} options={PACES.map((value) => ({ value, label: t(value) }))} />;
}
