import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type DeckProblem, describeProblem, isWarning } from '@/lib/decks/who-is-who/problems';

/** A deck's errors and warnings, each with its file, its line and what to do. */
export function DeckProblems({ problems }: { readonly problems: readonly DeckProblem[] }): ReactNode {
  const t = useTranslations('decks.problems');
  return (
    <ul className="m-0 grid list-none gap-2 p-0 text-start">
      {problems.map((problem, index) => (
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
    </ul>
  );
}
