'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { ChoiceGroup } from '@/components/site/choice-group';
import { Icon } from '@/components/site/icon';
import { LevelChoice } from '@/components/table/level-choice';
import { useCreateTable } from '@/components/table/use-create-table';
import { useIsHydrated } from '@/components/table/use-is-hydrated';
import type { BotLevel } from '@/lib/games/game';
import { MAX_CLUE_PAIRS } from '@/lib/games/memory/grid';
import type { Options } from '@/lib/games/memory/types';
import { type CreateAction, MAX_NAME_LENGTH, type SeatRequest } from '@/lib/games/table';
import { SeatMark } from '../pictures';
import styles from './setup.module.css';

const OPPONENTS = ['here', 'link', 'computer', 'alone'] as const;

/** Everything on the first screen but the names. */
interface Choices extends Options {
  readonly opponent: (typeof OPPONENTS)[number];
  readonly level: BotLevel;
}

function optionsOf({ pairs, withClues }: Choices): Options {
  return { pairs, withClues: withClues && pairs <= MAX_CLUE_PAIRS };
}

function seatsOf({ opponent, level }: Choices, [first, second]: readonly string[]): SeatRequest[] {
  const others: Record<Choices['opponent'], SeatRequest[]> = {
    here: [{ who: 'me', name: second }],
    link: [{ who: 'nobody' }],
    computer: [{ who: 'bot', level }],
    alone: [],
  };
  return [{ who: 'me', name: first }, ...others[opponent]];
}

interface MoreOptionsProps {
  /** The numbers of pairs on offer. */
  readonly sizes: readonly number[];
  readonly choices: Choices;
  readonly onChange: (change: Partial<Choices>) => void;
}

function MoreOptions({ sizes, choices, onChange }: MoreOptionsProps): ReactNode {
  const t = useTranslations('memory.setup');
  const { pairs, withClues } = optionsOf(choices);
  const hasRoomForClues = pairs <= MAX_CLUE_PAIRS;

  return (
    <details className={styles.options}>
      <summary>
        {t('options')} <small>{t('optionsHint')}</small>
      </summary>
      <div className="grid gap-4 pt-3">
        <div className={styles.opponents}>
          <ChoiceGroup
            legend={t('opponent')}
            options={OPPONENTS.map((value) => ({ value, label: t(`opponents.${value}`) }))}
            value={choices.opponent}
            onChange={(opponent) => onChange({ opponent })}
          />
        </div>
        {choices.opponent === 'computer' && (
          <LevelChoice
            legend={t('level')}
            hintFor={(level) => t(`levelHints.${level}`)}
            value={choices.level}
            onChange={(level) => onChange({ level })}
          />
        )}
        <ChoiceGroup
          legend={t('pairs')}
          options={sizes.map((value) => ({ value, label: value }))}
          value={pairs}
          onChange={(size) => onChange({ pairs: size })}
        />
        <ChoiceGroup
          legend={t('mode')}
          options={[
            { value: false, label: t('pictures'), hint: t('picturesHint') },
            { value: true, label: t('clues'), hint: t('cluesHint') },
          ]}
          value={withClues}
          disabled={!hasRoomForClues}
          onChange={(value) => onChange({ withClues: value })}
        />
        {!hasRoomForClues && <p className="m-0 text-sm text-muted">{t('cluesLimit', { count: MAX_CLUE_PAIRS })}</p>}
      </div>
    </details>
  );
}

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
