import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Draft } from '@/lib/decks/own/draft';
import type { Task } from './tasks';

export function TaskText({ task, draft }: { readonly task: Task; readonly draft: Draft }): ReactNode {
  const t = useTranslations('decks.tasks');
  return t(task.kind, { count: task.count, trait: task.trait === undefined ? '' : draft.traits[task.trait].name });
}
