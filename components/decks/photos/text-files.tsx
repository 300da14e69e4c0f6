import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';
import type { Draft, DraftText } from '@/lib/decks/who-is-who/draft';
import { applyTexts, isUsable, putText, readTexts } from '@/lib/decks/who-is-who/texts';
import { DECK_LIMITS } from '@/lib/decks/who-is-who/words';
import type { Edit } from '../actions';
import { Confirm } from '../confirm';
import { DeckProblems } from '../deck-problems';
import styles from './text-files.module.css';

interface FieldProps {
  readonly text: DraftText;
  readonly faulty: ReadonlySet<number>;
  readonly edit: Edit;
}

function TextField({ text: { name, content }, faulty, edit }: FieldProps): ReactNode {
  const count = Math.min(content.split(/\r\n|[\r\n]/).length, 2 * DECK_LIMITS.lines);
  return (
    <div className={styles.sheet}>
      <div className={styles.numbers} aria-hidden="true">
        {Array.from({ length: count }, (_, index) => (
          <span key={index} data-faulty={faulty.has(index + 1)}>
            {index + 1}
          </span>
        ))}
      </div>
      <textarea
        aria-label={name}
        aria-invalid={faulty.size > 0}
        wrap="off"
        rows={count + 1}
        spellCheck={false}
        autoCapitalize="off"
        maxLength={DECK_LIMITS.fileBytes}
        value={content}
        onChange={({ target }) => edit((draft) => putText(draft, { name, content: target.value }))}
      />
    </div>
  );
}

/** The dropped text files with all their problems, to be corrected in place. */
export function TextFiles({ draft, edit }: { readonly draft: Draft; readonly edit: Edit }): ReactNode {
  const t = useTranslations('decks');
  const [isDiscarding, setDiscarding] = useState(false);
  const reading = useMemo(() => readTexts(draft), [draft]);
  const { deck, errors, warnings } = reading;
  // A file that is still missing is reported under its usual name.
  const inFile = (index: number) => (problem: { file: string }) =>
    (problem.file === draft.texts[0].name) === (index === 0);
  const problems = draft.texts.map((_, index) => [...errors, ...warnings].filter(inFile(index)));
  const rooms = [0, problems[0].length].map((above) => Math.max(0, DECK_LIMITS.problemsShown - above));
  return (
    <div className="panel grid grid-cols-1 gap-3">
      <div>
        <h2 className="mb-1 text-xl" aria-live="polite">
          {errors.length > 0
            ? t('problems.broken', { count: errors.length })
            : t('problems.sound', { cards: deck.cards.length, traits: deck.traits.length })}
        </h2>
        <p className="m-0 text-muted">
          {t(errors.length === 0 ? 'texts.sound' : isUsable(reading) ? 'texts.unfinished' : 'texts.help')}{' '}
          {draft.traits.length > 0 && t('texts.replaces')}
        </p>
      </div>
      {draft.texts.map((text, index) => (
        <div key={index} className="grid grid-cols-1 items-start gap-x-4 gap-y-2 lg:grid-cols-2">
          <h3 className="m-0 font-mono text-base lg:col-span-2">{text.name}</h3>
          <div className="lg:sticky lg:top-2 lg:order-last">
            <DeckProblems problems={problems[index]} room={rooms[index]} />
          </div>
          <TextField text={text} faulty={new Set(errors.filter(inFile(index)).map(({ line }) => line))} edit={edit} />
        </div>
      ))}
      <div className="flex flex-wrap gap-3">
        <button
          type="button"
          className="btn btn-primary"
          disabled={!isUsable(reading)}
          onClick={() => edit(applyTexts)}
        >
          {t('texts.use')}
        </button>
        <button type="button" className="btn btn-outline-secondary" onClick={() => setDiscarding(true)}>
          {t('texts.discard')}
        </button>
      </div>
      <Confirm
        title={t('texts.discardTitle')}
        action={t('texts.discard')}
        isOpen={isDiscarding}
        onClose={() => setDiscarding(false)}
        onConfirm={() => edit((now) => ({ ...now, texts: [] }))}
      >
        {t('texts.discardText')}
      </Confirm>
    </div>
  );
}
