import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Link } from '@/components/site/link';
import { type Activity, CLASS_LIMITS } from '@/lib/classes/types';
import { ActivityName } from '../words';
import { Moment } from './controls';

const STEPS = ['choose', 'project', 'watch'] as const;

interface Props {
  /** Null for someone who isn't signed in. */
  readonly activities: readonly (Activity & { readonly pupilCount: number })[] | null;
}

function Pitch({ isSignedIn }: { readonly isSignedIn: boolean }): ReactNode {
  const t = useTranslations('classes.list');
  return (
    <div className="panel mx-auto grid max-w-xl gap-4 text-center">
      <h1 className="m-0 text-3xl">{t('pitch')}</h1>
      <ol className="m-0 grid list-none gap-2 p-0 text-start">
        {STEPS.map((step, index) => (
          <li key={step} className="flex items-center gap-3 rounded-2xl bg-sunken p-3">
            <strong className="bg-accent grid size-8 shrink-0 place-items-center rounded-full" aria-hidden="true">
              {index + 1}
            </strong>
            {t(`steps.${step}`)}
          </li>
        ))}
      </ol>
      <Link href={isSignedIn ? '/classes/new' : '/sign-up?next=/classes/new'} className="btn btn-primary btn-lg">
        {t(isSignedIn ? 'new' : 'signUp')}
      </Link>
      {!isSignedIn && (
        <Link href="/sign-in?next=/classes" className="btn btn-outline-secondary">
          {t('signIn')}
        </Link>
      )}
    </div>
  );
}

export function ActivityList({ activities }: Props): ReactNode {
  const t = useTranslations('classes.list');
  return (
    <main id="main" className="mx-auto grid max-w-4xl grid-cols-1 gap-4 px-3 py-6 sm:px-6">
      {activities?.length ? (
        <>
          <div className="grid items-center gap-3 sm:flex sm:justify-between">
            <h1 className="m-0">{t('title')}</h1>
            <Link href="/classes/new" className="btn btn-primary btn-lg">
              {t('new')}
            </Link>
          </div>
          <ul className="m-0 grid list-none grid-cols-1 gap-3 p-0">
            {activities.map((activity) => (
              <li key={activity.id} className="panel flex flex-wrap items-center gap-3 p-4">
                <div className="min-w-0 flex-[1_1_16rem]">
                  <h2 className="m-0 text-xl wrap-anywhere">
                    <Link href={`/classes/${activity.id}`}>
                      <ActivityName activity={activity} />
                    </Link>
                  </h2>
                  <p className="m-0 text-muted">
                    <strong className={activity.phase === 'running' ? 'text-good' : ''}>
                      {t(activity.isHomework && activity.phase === 'running' ? 'homework' : activity.phase)}
                    </strong>
                    {' · '}
                    <Moment at={activity.createdAt} withTime /> · {t('pupils', { count: activity.pupilCount })}
                  </p>
                </div>
                <Link href={`/classes/${activity.id}/report`} className="btn btn-secondary">
                  {t('report')}
                </Link>
                <Link href={`/classes/new?again=${activity.id}`} className="btn btn-outline-secondary">
                  {t('again')}
                </Link>
              </li>
            ))}
          </ul>
        </>
      ) : (
        <Pitch isSignedIn={activities !== null} />
      )}
      <p className="m-0 text-center text-sm text-muted">{t('kept', { days: CLASS_LIMITS.keptDays })}</p>
    </main>
  );
}
