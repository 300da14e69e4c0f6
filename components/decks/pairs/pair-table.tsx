import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import {
  changeSide,
  isNamedPicture,
  PAIR_LIMITS,
  type PairDraft,
  pairPicturesWithNames,
  type PairsCheck,
  type SideName,
  SIDES,
  swapSides,
} from '@/lib/decks/memory/draft';
import { plainText } from '@/lib/names';
import type { Edit } from '../actions';
import { LanguageSelect } from '../fields';
import { FilePicker } from '../file-picker';
import type { PairIntakeState } from './pair-intake';
import { PairRow } from './pair-row';

const PAGE_PAIRS = 50;

interface Props {
  readonly draft: PairDraft;
  readonly check: PairsCheck;
  readonly edit: Edit<PairDraft>;
  readonly intake: PairIntakeState;
  readonly onAddList: () => void;
}

/** The places of the pairs that a search found. It isn't run again as they are edited, or one would vanish mid-word. */
interface Found {
  readonly words: string;
  readonly places: readonly number[];
  /** Of the deck when they were found. Pairs that come or go from elsewhere end the search. */
  readonly size: number;
}

export function withBlankPair(draft: PairDraft): PairDraft {
  return { ...draft, pairs: [...draft.pairs, { front: { text: '' }, back: { text: '' } }] };
}

/** The deck's pairs, a page at a time. */
export function PairTable({ draft, check, edit, intake, onAddList }: Props): ReactNode {
  const t = useTranslations('pairs.table');
  const { pairs, languages } = draft;
  const [wantedPage, setPage] = useState(0);
  const [search, setSearch] = useState<Found | null>(null);
  const section = useRef<HTMLElement>(null);
  const fileInput = useRef<HTMLInputElement>(null);
  const pictureFor = useRef<[index: number, side: SideName]>([0, 'front']);

  const found = search?.size === pairs.length ? search : null;
  const places = found?.places ?? [...pairs.keys()];
  const lastPage = Math.max(0, Math.ceil(places.length / PAGE_PAIRS) - 1);
  const page = Math.min(wantedPage, lastPage);
  const shown = places.slice(page * PAGE_PAIRS, (page + 1) * PAGE_PAIRS);
  const faulty = [...pairs.keys()].filter((place) => check.faults[place] && check.faults[place] !== 'blank');

  const fields = (): HTMLInputElement[] => [...(section.current?.querySelectorAll<HTMLInputElement>('li input') ?? [])];

  // A deck that begins as one blank pair is about to be typed.
  const [beginsBlank] = useState(check.faults.length === 1 && check.faults[0] === 'blank');
  useEffect(() => {
    if (beginsBlank) section.current?.querySelector<HTMLElement>('li input')?.focus();
  }, [beginsBlank]);

  function show(words: string, only: readonly number[] | null): void {
    setSearch(only && { words, places: only, size: pairs.length });
    setPage(0);
  }

  function find(words: string): void {
    const wanted = plainText(words.trim());
    const has = (place: number): boolean => SIDES.some((side) => plainText(pairs[place][side].text).includes(wanted));
    show(words, words ? [...pairs.keys()].filter(has) : null);
  }

  function turnTo(next: number): void {
    flushSync(() => setPage(next));
    section.current?.focus({ preventScroll: true });
    section.current?.scrollIntoView();
  }

  function add(): void {
    flushSync(() => {
      if (check.faults.at(-1) !== 'blank' && pairs.length < PAIR_LIMITS.pairs) edit(withBlankPair);
      setSearch(null);
      setPage(Infinity);
    });
    fields().at(-SIDES.length)?.focus();
  }

  function toNextField(field: HTMLInputElement): void {
    const next = fields().at(fields().indexOf(field) + 1);
    if (next) next.focus();
    else if (page === lastPage) add();
    else {
      flushSync(() => setPage(page + 1));
      fields()[0].focus();
    }
  }

  function remove(place: number): void {
    const row = shown.indexOf(place);
    flushSync(() => {
      edit((now) => ({ ...now, pairs: now.pairs.toSpliced(place, 1) }));
      const left = places.filter((other) => other !== place).map((other) => other - Number(other > place));
      setSearch(found && { ...found, places: left, size: found.size - 1 });
    });
    const buttons = section.current?.querySelectorAll<HTMLElement>('li > button') ?? [];
    (buttons[Math.min(row, buttons.length - 1)] ?? section.current)?.focus();
  }

  const button = (label: string, onClick: () => void, look = 'btn-outline-secondary'): ReactNode => (
    <button type="button" className={`btn ${look}`} onClick={onClick}>
      {label}
    </button>
  );

  return (
    <section ref={section} tabIndex={-1} aria-label={t('label')} className="panel grid grid-cols-1 gap-3 outline-none">
      <div className="flex flex-wrap items-center gap-3">
        <h2 className="m-0 me-auto text-xl">{t('heading', { count: pairs.length })}</h2>
        {button(t('addList'), onAddList)}
      </div>
      <div className="grid grid-cols-2 items-end gap-x-3">
        {SIDES.map((side) => (
          <LanguageSelect
            key={side}
            label={t(`${side}Language`)}
            none={t('noLanguage')}
            language={languages[side]}
            onChange={(language) => edit((now) => ({ ...now, languages: { ...now.languages, [side]: language } }))}
          />
        ))}
        <p className="col-span-2 m-0 mt-1 text-sm text-muted">{t('languageHelp')}</p>
      </div>
      {check.isTwins && check.usable.length > 1 && <p className="m-0 text-muted">{t('twins')}</p>}
      <div className="flex flex-wrap gap-3 empty:hidden">
        {(pairs.length > PAGE_PAIRS / 2 || found?.words) && (
          <input
            type="search"
            className="form-control w-auto min-w-0 flex-1 basis-40"
            aria-label={t('search')}
            placeholder={t('search')}
            value={found?.words ?? ''}
            onChange={({ target }) => find(target.value)}
          />
        )}
        {found && !found.words
          ? button(t('showAll'), () => show('', null))
          : faulty.length > 0 && button(t('showFaulty', { count: faulty.length }), () => show('', faulty))}
        {pairs.some(isNamedPicture) && button(t('useNames'), () => edit(pairPicturesWithNames))}
      </div>
      {found && (
        <p aria-live="polite" className="m-0 text-muted">
          {t('found', { count: places.length })}
        </p>
      )}
      <ol className="m-0 grid list-none grid-cols-1 gap-2 p-0">
        {shown.map((place) => (
          <PairRow
            key={place}
            number={place + 1}
            pair={pairs[place]}
            fault={check.faults[place]}
            languages={languages}
            onChange={(side, to) => edit((now) => changeSide(now, place, side, to))}
            onChoosePicture={(side) => {
              pictureFor.current = [place, side];
              fileInput.current?.click();
            }}
            onEnter={toNextField}
            onRemove={() => remove(place)}
          />
        ))}
      </ol>
      {lastPage > 0 && (
        <nav aria-label={t('pages')} className="flex items-center justify-between gap-2">
          <button
            type="button"
            className="btn btn-outline-secondary"
            disabled={page === 0}
            onClick={() => turnTo(page - 1)}
          >
            {t('previous')}
          </button>
          <span className="text-center text-sm font-bold">{t('page', { page: page + 1, pages: lastPage + 1 })}</span>
          <button
            type="button"
            className="btn btn-outline-secondary"
            disabled={page === lastPage}
            onClick={() => turnTo(page + 1)}
          >
            {t('next')}
          </button>
        </nav>
      )}
      <div className="flex flex-wrap gap-3">
        {pairs.length < PAIR_LIMITS.pairs && button(t('add'), add, 'btn-secondary')}
        {!check.isTwins && button(t('swap'), () => edit(swapSides))}
      </div>
      <FilePicker
        ref={fileInput}
        accept="image/*"
        onPick={([file]) => intake.setPicture(...pictureFor.current, file)}
      />
    </section>
  );
}
