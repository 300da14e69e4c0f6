import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { STATED_LIMITS } from '../stated-limits';
import type { Skipped } from './intake';
import type { IntakeState } from './use-intake';

/** The files that were left out, grouped by what to do about them. */
export function SkippedFiles({ intake }: { readonly intake: IntakeState }): ReactNode {
  const t = useTranslations('decks');
  const adviceFor = ({ reason }: Skipped): string =>
    'unfit' in reason ? t(`unfit.${reason.unfit}`, STATED_LIMITS) : t(`troubles.${reason.trouble}`);

  return [...new Set(intake.skipped.map(adviceFor))].map((advice) => {
    const group = intake.skipped.filter((one) => adviceFor(one) === advice);
    const files = group.map(({ file }) => file);
    return (
      <div key={advice} role="alert" className="alert alert-warning m-0 flex flex-wrap items-center gap-2 py-2">
        <div className="min-w-0 grow basis-64">
          <strong className="line-clamp-3 wrap-anywhere">
            {t('photos.skipped', { count: files.length, names: files.map(({ name }) => name).join(', ') })}
          </strong>
          <span className="font-medium">{advice}</span>
        </div>
        {'trouble' in group[0].reason && (
          <button type="button" className="btn btn-secondary" onClick={() => intake.take(files)}>
            {t('photos.retry')}
          </button>
        )}
        <button type="button" className="btn btn-outline-secondary" onClick={() => intake.forget(group)}>
          {t('photos.dismiss')}
        </button>
      </div>
    );
  });
}
