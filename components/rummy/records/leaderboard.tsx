import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Avatar } from '../felt/avatar';
import { EmptySeats } from '../felt/empty-seats';
import felt from '../felt/felt.module.css';
import { Link } from '@/components/site/link';
import { LEADERBOARD_LENGTH, type Standing } from '@/lib/games/records';
import { Medal } from '../felt/medal';
import styles from './records.module.css';

function Standings({ standings }: { readonly standings: readonly Standing[] }): ReactNode {
  const t = useTranslations('rooms');
  const format = useFormatter();
  return (
    <table aria-label={t('leaderboard.title')} className={styles.standings}>
      <thead className="text-sm text-muted">
        <tr>
          <th scope="col">{t('leaderboard.rank')}</th>
          <th scope="col" className="w-full">
            {t('leaderboard.name')}
          </th>
          <th scope="col">{t('profile.wins')}</th>
          <th scope="col">{t('profile.games')}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ rank, name, wins, games, isMe }) => (
          <tr key={name} className={isMe ? 'bg-sunken' : undefined}>
            <td>
              <Medal place={rank} />
            </td>
            <th scope="row">
              <span className="flex items-center gap-2 wrap-anywhere">
                <span className="hidden sm:flex">
                  <Avatar sitter={{ name, bot: null }} />
                </span>
                <span>
                  <bdi>{name}</bdi> {isMe && <span className="font-normal">({t('room.you')})</span>}
                </span>
              </span>
            </th>
            <td className="text-right text-lg font-black">{format.number(wins)}</td>
            <td className="text-right">{format.number(games)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Leaderboard({ standings }: { readonly standings: readonly Standing[] }): ReactNode {
  const t = useTranslations('rooms');
  return (
    <>
      <header className={`${felt.felt} grid gap-3 p-4 md:p-6`}>
        <h1 className="m-0 text-3xl font-black md:text-4xl">{t('leaderboard.title')}</h1>
        <p className={`${felt.soft} m-0`}>{t('leaderboard.rules', { count: LEADERBOARD_LENGTH })}</p>
        <div className="flex flex-wrap gap-2 max-sm:text-sm max-sm:*:grow sm:gap-3">
          <Link href="/rummy" className={felt.gold}>
            {t('profile.play')}
          </Link>
          <Link href="/profile" className={felt.quiet}>
            {t('profile.title')}
          </Link>
        </div>
      </header>
      <div className="panel mt-6 p-2 md:p-4">
        {standings.length > 0 ? (
          <Standings standings={standings} />
        ) : (
          <div className="grid justify-items-center gap-3 p-4 text-center">
            <EmptySeats />
            <p className="m-0 text-muted">{t('leaderboard.empty')}</p>
          </div>
        )}
      </div>
    </>
  );
}
