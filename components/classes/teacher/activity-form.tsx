'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { ChoiceGroup } from '@/components/site/choice-group';
import { Link } from '@/components/site/link';
import { useIsHydrated } from '@/components/table/use-is-hydrated';
import {
  type Activity,
  type ActivityAnswer,
  type ActivityRequest,
  CLASS_GAMES,
  CLASS_LIMITS,
  type DeckOffer,
} from '@/lib/classes/types';
import { MAX_CLUE_PAIRS } from '@/lib/games/memory/grid';
import type { QuizLevel } from '@/lib/games/memory/types';
import { Problem, useDeckName } from '../words';
import { useMaking } from './controls';

interface Props {
  readonly offers: readonly DeckOffer[];
  readonly first: DeckOffer;
  /** The activity whose class plays again, and whose settings are the first offered. */
  readonly earlier: Activity | null;
  readonly makeActivity: (request: ActivityRequest) => Promise<ActivityAnswer>;
}

interface Settings {
  readonly pairs?: number;
  readonly withClues?: boolean;
  readonly quiz?: QuizLevel;
  readonly allowsEasy?: boolean;
  readonly coach?: boolean;
}

/** Without a quiz, Memory's report can say only who forgets where cards lie. */
const FIRST_SETTINGS: Settings = { quiz: 'easy' };

/** The settings as far as they apply to this deck, which is how a table takes them. */
function optionsOf(
  { id, board, isOwnDeck }: DeckOffer,
  chosen: Settings,
): Settings & { deck?: string; rotates?: true } {
  if (!board) return { deck: id, allowsEasy: chosen.allowsEasy ?? true, coach: chosen.coach ?? true };
  const pairs = board.sizes.find((size) => size === chosen.pairs) ?? board.defaultPairs;
  const quiz = board.hasQuiz ? chosen.quiz : undefined;
  if (isOwnDeck) return { deck: id, pairs, withClues: false, quiz: quiz && 'mixed' };
  return { rotates: true, pairs, withClues: chosen.withClues === true && pairs <= MAX_CLUE_PAIRS, quiz };
}

/** `YYYY-MM-DD` where the teacher is. */
function dayAfter(days: number): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days)).toISOString().slice(0, 10);
}

interface SwitchProps {
  readonly name: 'cards' | 'easy' | 'coach' | 'seats' | 'when' | 'names';
  readonly value: boolean | undefined;
  readonly onChange: (value: boolean) => void;
  readonly disabled?: boolean;
}

function Switch({ name, value = false, ...more }: SwitchProps): ReactNode {
  const t = useTranslations(`classes.form.${name}`);
  const options = (['no', 'yes'] as const).map((key) => ({
    value: key === 'yes',
    label: t(key),
    hint: t(`${key}Hint`),
  }));
  return <ChoiceGroup legend={t('legend')} options={options} value={value} {...more} />;
}

interface GameSettingsProps {
  readonly deck: DeckOffer;
  readonly options: Settings;
  readonly onChange: (change: Settings) => void;
}

function GameSettings({ deck: { board, isOwnDeck }, options, onChange }: GameSettingsProps): ReactNode {
  const t = useTranslations('classes.form');
  if (!board) {
    return (
      <>
        <Switch name="easy" value={options.allowsEasy} onChange={(allowsEasy) => onChange({ allowsEasy })} />
        <Switch name="coach" value={options.coach} onChange={(coach) => onChange({ coach })} />
      </>
    );
  }
  const levels = isOwnDeck ? (['mixed'] as const) : (['easy', 'mixed', 'hard'] as const);
  return (
    <>
      <ChoiceGroup
        legend={t('pairs')}
        options={board.sizes.map((value) => ({ value, label: value }))}
        value={options.pairs ?? board.defaultPairs}
        onChange={(pairs) => onChange({ pairs })}
      />
      {board.hasQuiz && (
        <ChoiceGroup<QuizLevel | null>
          legend={t('quiz.legend')}
          options={[null, ...levels].map((value) => ({
            value,
            label: t(`quiz.${value === null ? 'none' : isOwnDeck ? 'closing' : value}`),
          }))}
          value={options.quiz ?? null}
          onChange={(quiz) => onChange({ quiz: quiz ?? undefined })}
        />
      )}
      {!isOwnDeck && (
        <Switch
          name="cards"
          value={options.withClues}
          disabled={Number(options.pairs) > MAX_CLUE_PAIRS}
          onChange={(withClues) => onChange({ withClues })}
        />
      )}
    </>
  );
}

export function ActivityForm({ offers, first, earlier, makeActivity }: Props): ReactNode {
  const t = useTranslations('classes.form');
  const games = useTranslations('site.games');
  const deckName = useDeckName();
  const isHydrated = useIsHydrated();
  const { make, isBusy, problem } = useMaking();
  const [deck, setDeck] = useState(first);
  const [settings, setSettings] = useState<Settings>(earlier?.options ?? FIRST_SETTINGS);
  const [isPaired, setIsPaired] = useState(earlier?.isPaired ?? false);
  const [isHomework, setIsHomework] = useState(earlier?.isHomework ?? false);
  const [usesNicknames, setUsesNicknames] = useState(earlier?.usesNicknames ?? false);
  const options = optionsOf(deck, settings);
  const ofGame = offers.filter(({ kind }) => kind === deck.kind);

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const typed = new FormData(event.currentTarget);
    await make(() =>
      makeActivity({
        ...{ kind: deck.kind, options, isPaired, usesNicknames },
        until: isHomework ? new Date(`${typed.get('until')}T23:59:59`).getTime() : undefined,
        className: String(typed.get('className')),
        sameClassAs: earlier?.id,
      }),
    );
  }

  return (
    <form className="grid grid-cols-1 gap-4 md:grid-cols-2" onSubmit={submit}>
      <div className="panel grid grid-cols-1 content-start gap-4">
        <ChoiceGroup
          legend={t('game')}
          options={CLASS_GAMES.filter((game) => offers.some(({ kind }) => kind === game)).map((value) => ({
            value,
            label: games(value),
          }))}
          value={deck.kind}
          onChange={(game) => setDeck(offers.find(({ kind }) => kind === game) ?? deck)}
        />
        <div className="flex flex-wrap items-end gap-x-3">
          <label className="grid min-w-0 grow basis-52 grid-cols-1 gap-1 font-extrabold">
            {t('deck')}
            <select
              className="form-select"
              value={deck.id}
              onChange={({ target }) => setDeck(ofGame.find(({ id }) => id === target.value) ?? deck)}
            >
              {ofGame.map((offer) => (
                <option key={offer.id} value={offer.id}>
                  {deckName(offer)}
                </option>
              ))}
            </select>
          </label>
          <Link href="/decks" className="shrink-0 py-2.5">
            {t('makeDeck')}
          </Link>
        </div>
        {deck.isBorrowed && <p className="alert alert-warning m-0 py-2">{t('borrowed')}</p>}
        <GameSettings deck={deck} options={options} onChange={(change) => setSettings({ ...settings, ...change })} />
      </div>
      <div className="panel grid grid-cols-1 content-start gap-4">
        <Switch name="seats" value={isPaired} onChange={setIsPaired} />
        <Switch name="when" value={isHomework} onChange={setIsHomework} />
        {isHomework && isHydrated && (
          <label className="grid gap-1 font-extrabold">
            {t('until')}
            <input
              type="date"
              name="until"
              className="form-control"
              required
              min={dayAfter(0)}
              max={dayAfter(CLASS_LIMITS.homeworkDays - 1)}
              defaultValue={dayAfter(7)}
            />
          </label>
        )}
        {isHomework && isPaired && <p className="m-0 text-sm text-muted">{t('pairsAtHome')}</p>}
        <Switch name="names" value={usesNicknames} disabled={earlier !== null} onChange={setUsesNicknames} />
        <label className="grid gap-1 font-extrabold">
          {t('className')}
          <input
            name="className"
            className="form-control"
            maxLength={CLASS_LIMITS.className}
            defaultValue={earlier?.className}
            autoComplete="off"
          />
        </label>
      </div>
      <div className="sticky bottom-0 z-10 -mx-3 grid gap-2 bg-page px-3 py-3 md:col-span-2">
        <Problem code={problem} />
        <button type="submit" className="btn btn-primary btn-lg" disabled={isBusy}>
          {t('create')}
        </button>
      </div>
    </form>
  );
}
