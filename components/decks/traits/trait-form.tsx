import { useTranslations } from 'next-intl';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { ChoiceGroup } from '@/components/site/choice-group';
import { Icon } from '@/components/site/icon';
import { type Row, rowsOf, type TraitFault, traitFrom } from '@/lib/decks/who-is-who/typing';
import { DECK_LIMITS } from '@/lib/decks/who-is-who/words';
import { type Trait, yesValueOf } from '@/lib/games/who-is-who/deck';

const BLANK_ROW: Row = { value: '', question: '', origin: null };
/** Leaves room for the question mark. */
const LONGEST_QUESTION = DECK_LIMITS.question - 1;

interface RowsProps {
  readonly rows: readonly Row[];
  readonly onChange: (rows: readonly Row[]) => void;
}

function ValueRows({ rows, onChange }: RowsProps): ReactNode {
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

interface Props {
  /** The trait to change. Without it, the form makes a new one. */
  readonly trait?: Trait;
  readonly others: readonly Trait[];
  readonly onSave: (trait: Trait, origins: readonly (number | null)[]) => void;
  readonly children?: ReactNode;
}

export function TraitForm({ trait, others, onSave, children }: Props): ReactNode {
  const t = useTranslations('decks.form');
  const yes = trait ? yesValueOf(trait) : 0;
  const [name, setName] = useState(trait?.name ?? '');
  const [isYesNo, setYesNo] = useState(yes !== null);
  const [pair, setPair] = useState(() => rowsOf(trait ?? { name, values: [t('yes'), t('no')], questions: {} }));
  const [rows, setRows] = useState<readonly Row[]>(trait ? rowsOf(trait) : [BLANK_ROW, BLANK_ROW, BLANK_ROW]);
  const [fault, setFault] = useState<TraitFault | null>(null);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const made = traitFrom(name, isYesNo ? pair : rows, others);
    if ('fault' in made) setFault(made.fault);
    else onSave(made.trait, made.origins);
  }

  return (
    <form className="grid grid-cols-1 gap-3" autoComplete="off" onSubmit={submit}>
      <label className="font-extrabold">
        {t('name')}
        <input
          className="form-control mt-1"
          placeholder={t('nameExample')}
          aria-invalid={fault?.endsWith('Name')}
          maxLength={DECK_LIMITS.word}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </label>
      {!trait && (
        <ChoiceGroup
          legend={t('kind')}
          options={[
            { value: true, label: t('yesNo') },
            { value: false, label: t('several') },
          ]}
          value={isYesNo}
          onChange={setYesNo}
        />
      )}
      {isYesNo && yes !== null ? (
        <label className="font-extrabold">
          {t('question')}
          <input
            className="form-control mt-1"
            placeholder={t('questionExample')}
            maxLength={LONGEST_QUESTION}
            value={pair[yes].question}
            onChange={({ target }) => setPair(pair.with(yes, { ...pair[yes], question: target.value }))}
          />
        </label>
      ) : (
        <ValueRows rows={rows} onChange={setRows} />
      )}
      {fault && (
        <p role="alert" className="alert alert-danger m-0 py-2">
          {t(`faults.${fault}`)}
        </p>
      )}
      <div className="flex flex-row-reverse flex-wrap justify-between gap-3">
        <button className="btn btn-primary">{t(trait ? 'save' : 'add')}</button>
        {children}
      </div>
    </form>
  );
}
