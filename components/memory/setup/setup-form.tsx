'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { Icon } from '@/components/site/icon';
import { useCreateTable } from '@/components/table/use-create-table';
import { useIsHydrated } from '@/components/table/use-is-hydrated';
import { type CreateAction, MAX_NAME_LENGTH } from '@/lib/games/table';
import { SeatMark } from '../seat-mark';
import { type Choices, optionsOf, seatsOf } from './choices';
import { MoreOptions } from './more-options';
import styles from './setup.module.css';

interface Props {
  readonly sizes: readonly number[];
  readonly defaultPairs: number;
  readonly createTable: CreateAction;
}

export function SetupForm({ sizes, defaultPairs, createTable }: Props): ReactNode {
  const t = useTranslations('memory.setup');
  const { create, isPending, error } = useCreateTable(createTable);
  const [choices, setChoices] = useState<Choices>({
    opponent: 'here',
    level: 'easy',
    pairs: defaultPairs,
    withClues: false,
  });
  const isHydrated = useIsHydrated();
  const isShared = choices.opponent === 'here';

  function play(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const names = new FormData(event.currentTarget).getAll('name').map(String);
    create({ kind: 'memory', options: optionsOf(choices), seats: seatsOf(choices, names) });
  }

  return (
    <form className={`panel ${styles.form}`} onSubmit={play}>
      <div className={styles.names}>
        {(isShared ? [0, 1] : [0]).map((seat) => (
          <label key={seat}>
            <SeatMark seat={seat} />
            {isShared ? t('player', { number: seat + 1 }) : t('yourName')}
            <input
              name="name"
              className="form-control"
              maxLength={MAX_NAME_LENGTH}
              placeholder={t('name')}
              autoComplete="off"
            />
          </label>
        ))}
      </div>
      <MoreOptions sizes={sizes} choices={choices} onChange={(change) => setChoices({ ...choices, ...change })} />
      <div>
        {error && (
          <p role="alert" className="alert alert-danger">
            {error}
          </p>
        )}
        <button type="submit" className="btn btn-secondary btn-lg w-full" disabled={isPending || !isHydrated}>
          <Icon name="play" />
          {t('play')}
        </button>
      </div>
    </form>
  );
}
