import { useTranslations } from 'next-intl';
import { type ReactNode, useId, useState } from 'react';
import { MAX_NAME_LENGTH } from '@/lib/games/table';
import { Invite } from './invite';
import styles from './table.module.css';
import type { TableHandle } from './use-table';

interface Props {
  readonly handle: Pick<TableHandle, 'table' | 'command' | 'isWaiting'>;
}

function JoinForm({ handle: { table, command, isWaiting } }: Props): ReactNode {
  const t = useTranslations('table.gate');
  const id = useId();
  const [name, setName] = useState('');
  const host = table.seats[table.host]?.name;
  return (
    <form className="flex flex-col gap-3" action={() => command({ type: 'join', name })}>
      <h2 className="m-0 text-2xl break-words">{host ? t('invitedBy', { name: host }) : t('invited')}</h2>
      <div className="text-start">
        <label htmlFor={id} className="form-label">
          {t('name')}
        </label>
        <input
          id={id}
          className="form-control"
          value={name}
          maxLength={MAX_NAME_LENGTH}
          autoComplete="nickname"
          onChange={(event) => setName(event.target.value)}
        />
      </div>
      <button type="submit" className="btn btn-primary btn-lg" disabled={isWaiting}>
        {t('join')}
      </button>
    </form>
  );
}

/** Before a game by link: the invitation for whoever made it, and the way in for the friend. */
export function FriendGate({ handle }: Props): ReactNode {
  const t = useTranslations('table');
  const { table } = handle;
  return (
    <section className="panel text-ink m-auto flex w-[min(30rem,100%-1.5rem)] flex-col gap-4 p-5 text-center">
      {table.status === 'closed' ? (
        <>
          <h2 className="m-0 text-2xl">{t('closed')}</h2>
          <a className="btn btn-primary btn-lg" href={`/${table.kind}`}>
            {t('newGame')}
          </a>
        </>
      ) : table.mine.length > 0 ? (
        <>
          <h2 className="m-0 text-2xl">{t('gate.invite')}</h2>
          <Invite path={`/${table.kind}/${table.id}`} />
          <p className="text-muted m-0 flex items-center justify-center gap-2">
            <span className={styles.spinner} aria-hidden="true" />
            {t('gate.waiting')}
          </p>
        </>
      ) : (
        <JoinForm handle={handle} />
      )}
    </section>
  );
}
