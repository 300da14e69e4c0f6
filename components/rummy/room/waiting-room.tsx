import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Link } from '@/components/site/link';
import { Invite } from '@/components/table/invite';
import { LevelChoice } from '@/components/table/level-choice';
import { TableNotices } from '@/components/table/table-notices';
import { useSeatNames } from '@/components/table/use-seat-names';
import type { TableHandle } from '@/components/table/use-table';
import type { BotLevel } from '@/lib/games/game';
import type { RummyTypes } from '@/lib/games/rummy/types';
import felt from '../felt/felt.module.css';
import { NextStep } from './next-step';
import { SeatSpot } from './seat-spot';
import type { Seating } from './use-seat';
import styles from './waiting-room.module.css';

interface Props {
  readonly handle: TableHandle<RummyTypes>;
  readonly seating: Seating;
  readonly howToPlay: ReactNode;
}

export function WaitingRoom({ handle, seating, howToPlay }: Props): ReactNode {
  const t = useTranslations('rooms');
  const { table, command } = handle;
  const { settings, options } = table;
  const names = useSeatNames(table);
  const [level, setLevel] = useState<BotLevel>('normal');
  const hasRoom = table.seats.includes(null);
  const terms = [
    t(settings.isListed ? 'terms.listed' : 'terms.unlisted'),
    t('terms.clock', { seconds: settings.clock }),
    t('terms.cards', { count: options.initialCards }),
    t(options.hints ? 'terms.hintsOn' : 'terms.hintsOff'),
  ];

  return (
    <main id="main" className="mx-auto grid max-w-6xl grid-cols-1 items-start gap-5 p-3 md:p-6 lg:grid-cols-3">
      <section className={`${felt.felt} p-3 md:p-6 lg:col-span-2`}>
        <header className="flex items-center justify-between gap-3">
          <h1 className="m-0 text-xl font-black wrap-anywhere md:text-3xl">
            {t('tableOf', { name: names[table.host] })}
          </h1>
          {table.mine.length > 0 ? (
            <button type="button" className={`${felt.quiet} shrink-0`} onClick={seating.leave}>
              {t('room.leave')}
            </button>
          ) : (
            <Link href="/rummy" className={`${felt.quiet} shrink-0`}>
              {t('toLobby')}
            </Link>
          )}
        </header>
        <div className={styles.table}>
          <ul aria-label={t('room.seats')} className={styles.seats}>
            {table.seats.map((_, seat) => (
              <SeatSpot key={seat} table={table} seat={seat} name={names[seat]} level={level} onCommand={command} />
            ))}
          </ul>
          <NextStep
            table={table}
            hostName={names[table.host]}
            wasFreed={seating.wasFreed}
            onJoin={seating.join}
            onStart={() => command({ type: 'start' })}
          />
        </div>
        <ul className="m-0 mt-3 flex list-none flex-wrap justify-center gap-1.5 p-0">
          {terms.map((term) => (
            <li key={term} className={felt.chip}>
              {term}
            </li>
          ))}
        </ul>
      </section>
      <div className="grid grid-cols-1 gap-4">
        <section id="invite" className="panel scroll-mt-20 p-4">
          <h2 className="text-xl font-black">{t('room.invite')}</h2>
          <Invite path={`/rummy/${table.id}`} />
        </section>
        {hasRoom && table.mine.includes(table.host) && (
          <div className="panel p-4">
            <LevelChoice legend={t('room.botLevel')} value={level} onChange={setLevel} />
          </div>
        )}
      </div>
      <section className="panel p-4 lg:col-span-2">
        <h2 className="text-xl font-black">{t('room.howToPlay')}</h2>
        {howToPlay}
      </section>
      <section className="panel p-4">
        <h2 className="text-xl font-black">{t('room.fair')}</h2>
        <code className="block rounded-xl bg-sunken p-2 text-sm break-all text-ink">{table.commitment}</code>
        <p className="m-0 mt-2 text-sm text-muted">{t('room.fairText')}</p>
      </section>
      <TableNotices handle={handle} explain={String} />
    </main>
  );
}
