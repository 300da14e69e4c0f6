import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Draft } from '@/lib/decks/own/draft';
import { TaskText } from './task-text';
import type { Task } from './tasks';

interface Props {
  readonly draft: Draft;
  readonly tasks: readonly Task[];
  readonly onTask: (task: Task) => void;
}

/** What is left to do. Each line leads to where it is done. */
export function TaskList({ draft, tasks, onTask }: Props): ReactNode {
  const t = useTranslations('decks.tasks');
  return (
    <ul aria-label={t('label')} className="m-0 grid w-full list-none gap-3 p-0">
      {tasks.map((task) => (
        <li key={`${task.kind} ${task.trait}`}>
          <button
            type="button"
            className="btn btn-outline-secondary w-full justify-between text-start wrap-anywhere"
            onClick={() => onTask(task)}
          >
            <TaskText task={task} draft={draft} />
            <span aria-hidden="true">→</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
