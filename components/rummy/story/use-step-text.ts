import { useTranslations } from 'next-intl';
import type { SeenEvent } from '@/lib/games/rummy/types';
import type { StepView } from '@/lib/games/table';
import { useEventText } from './use-event-text';

/** Tells a step in sentences. The end of a turn goes without saying. */
export function useStepText(
  names: readonly string[],
  manner: 'written' | 'spoken',
): (step: StepView<SeenEvent>) => string[] {
  const t = useTranslations('rummy.note');
  const tell = useEventText(names, manner);
  return ({ notes, events }) => [
    ...notes.flatMap(({ type, seat }) =>
      type === 'joined' || type === 'declined' ? [] : t(type, { name: seat === null ? '' : names[seat] }),
    ),
    ...events.filter((event) => event.type !== 'ended-turn').map(tell),
  ];
}
