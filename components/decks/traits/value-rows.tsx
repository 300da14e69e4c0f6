import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '@/components/site/icon';
import { DECK_LIMITS } from '@/lib/decks/limits';
import type { Row } from '@/lib/decks/own/typed-trait';

export const BLANK_ROW: Row = { value: '', question: '', origin: null };
/** Leaves room for the question mark. */
export const LONGEST_QUESTION = DECK_LIMITS.question - 1;

interface Props {
  readonly rows: readonly Row[];
  readonly onChange: (rows: readonly Row[]) => void;
}

export function ValueRows({ rows, onChange }: Props): ReactNode {
  const t = useTranslations('decks.form');
  return (
    <div className="grid gap-2">
      {rows.map((row, index) => (
        <div key={index} className="grid grid-cols-[1fr_auto] gap-1 max-sm:mb-1.5 sm:grid-cols-[2fr_3fr_auto]">
          <input
            className="form-control px-2 font-bold placeholder:font-medium"
            aria-label={t('value', { number: index + 1 })}
            placeholder={t('value', { number: index + 1 })}
            autoCapitalize="off"
            maxLength={DECK_LIMITS.word}
            value={row.value}
            onChange={({ target }) => onChange(rows.with(index, { ...row, value: target.value }))}
          />
          <input
            className="form-control px-2 text-ellipsis"
            aria-label={t('questionFor', { number: index + 1 })}
            placeholder={t('question')}
            maxLength={LONGEST_QUESTION}
            value={row.question}
            onChange={({ target }) => onChange(rows.with(index, { ...row, question: target.value }))}
          />
          <button
            type="button"
            className="btn w-11 border-0 p-0 max-sm:col-start-2 max-sm:row-start-1"
            aria-label={t('removeValue', { number: index + 1 })}
            onClick={() => onChange(rows.toSpliced(index, 1))}
          >
            <Icon name="close" />
          </button>
        </div>
      ))}
      {rows.length < DECK_LIMITS.values && (
        <button
          type="button"
          className="btn btn-outline-secondary justify-self-start"
          onClick={() => onChange([...rows, BLANK_ROW])}
        >
          {t('addValue')}
        </button>
      )}
    </div>
  );
}
