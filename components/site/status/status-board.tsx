'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '../icon';
import type { StatusActions } from './checks';
import { CHECK_NAMES, useResults } from './use-results';

const MARKS = {
  running: { icon: 'pulse', colours: 'animate-pulse bg-sunken text-muted' },
  passed: { icon: 'check', colours: 'bg-good text-surface' },
  failed: { icon: 'close', colours: 'bg-bad text-surface' },
} as const;

export function StatusBoard({ actions }: { readonly actions: StatusActions }): ReactNode {
  const t = useTranslations('pages.status');
  const [results, restart] = useResults(actions);
  const isDone = CHECK_NAMES.every((name) => results[name]);
  const failed = CHECK_NAMES.filter((name) => results[name]?.verdict === 'failed').length;
  const tone = failed > 0 ? 'alert-danger' : 'alert-success';

  return (
    <div className="panel mx-auto max-w-2xl">
      <p role="status" className={`alert mb-1 py-2 text-center ${isDone ? tone : 'alert-info'}`}>
        {isDone ? t('summary', { failed }) : t('running')}
      </p>
      <ul className="m-0 list-none p-0">
        {CHECK_NAMES.map((name) => {
          const result = results[name];
          const { icon, colours } = MARKS[result?.verdict ?? 'running'];
          return (
            <li key={name} className="flex min-h-16 items-center gap-3 border-b-2 border-dashed py-2">
              <span className={`grid size-9 shrink-0 place-items-center rounded-full ${colours}`}>
                <Icon name={icon} />
              </span>
              <div className="min-w-0 grow">
                <h2 className="m-0 text-base">{t(`checks.${name}.title`)}</h2>
                <p className="m-0 text-sm text-muted">
                  {result ? t(`checks.${name}.${result.verdict}`, { found: result.found }) : t('running')}
                </p>
              </div>
              {result && (
                <p className="m-0 grid shrink-0 text-right text-sm tabular-nums">
                  <strong>{t(result.verdict)}</strong> {t('time', { ms: result.ms })}
                </p>
              )}
            </li>
          );
        })}
      </ul>
      <button type="button" className="btn btn-primary mt-4 w-full" onClick={restart}>
        {t('again')}
      </button>
    </div>
  );
}
