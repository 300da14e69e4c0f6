import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '@/components/site/icon';
import type { Verdict } from '@/lib/games/rummy/verify';

const LOOKS = {
  passed: { alert: 'alert-success', ink: 'text-good', mark: <Icon name="check" /> },
  failed: { alert: 'alert-danger', ink: 'text-bad', mark: <Icon name="close" /> },
  unknown: { alert: 'alert-warning', ink: 'text-muted', mark: '?' },
};

const resultOf = (hasPassed: boolean): 'passed' | 'failed' => (hasPassed ? 'passed' : 'failed');

export function VerdictList({ verdict }: { readonly verdict: Verdict }): ReactNode {
  const t = useTranslations('rooms.verify');
  const commitment = verdict.commitment === null ? 'unknown' : resultOf(verdict.commitment);
  const salt = verdict.salt === null ? 'unknown' : resultOf(verdict.salt);
  const checks = [
    [commitment, t(`commitment.${commitment}`)],
    [salt, t(`salt.${salt}`)],
    [resultOf(verdict.deal), t(`deal.${resultOf(verdict.deal)}`)],
    [resultOf(verdict.moves), t(`moves.${resultOf(verdict.moves)}`)],
  ] as const;
  const worst = (['failed', 'unknown'] as const).find((bad) => checks.some(([result]) => result === bad)) ?? 'passed';

  return (
    <>
      <p className={`alert ${LOOKS[worst].alert} font-bold`}>{t(`summary.${worst}`)}</p>
      <ul className="m-0 grid list-none gap-2 p-0">
        {checks.map(([result, sentence]) => (
          <li key={sentence} className="flex items-start gap-2">
            <span aria-hidden className={`${LOOKS[result].ink} flex w-6 shrink-0 justify-center font-black`}>
              {LOOKS[result].mark}
            </span>
            <span>
              <strong className={LOOKS[result].ink}>{t(`result.${result}`)}.</strong> {sentence}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}
