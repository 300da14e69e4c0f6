import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type DeckProblem, describeProblem, isWarning } from '@/lib/decks/who-is-who/problems';
import { DECK_LIMITS } from '@/lib/decks/who-is-who/words';

interface Props {
  readonly problems: readonly DeckProblem[];
  /** How many to show, where several lists share the page. */
  readonly room?: number;
}

/** A deck's first errors and warnings, each with its file, its line and what to do, and a count of the rest. */
export function DeckProblems({ problems, room = DECK_LIMITS.problemsShown }: Props): ReactNode {
  const t = useTranslations('decks.problems');
  return (
    <ul className="m-0 grid list-none gap-2 p-0 text-start">
      {problems.slice(0, room).map((problem, index) => (
        <li
          key={index}
          className={`alert m-0 py-2 wrap-anywhere ${isWarning(problem) ? 'alert-warning' : 'alert-danger'}`}
        >
          <strong className="block text-sm">
            {t(isWarning(problem) ? 'warning' : 'error')} ·{' '}
            {problem.code === 'missing-file' ? problem.file : t('place', { file: problem.file, line: problem.line })}
          </strong>
          {describeProblem(problem, t)}
        </li>
      ))}
      {problems.length > room && <li className="font-bold">{t('more', { count: problems.length - room })}</li>}
    </ul>
  );
}
