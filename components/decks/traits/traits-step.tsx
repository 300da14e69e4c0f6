import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Dialog } from '@/components/site/dialog';
import type { DraftCheck } from '@/lib/decks/who-is-who/check-draft';
import { addTrait, changeTrait, type Draft, removeTrait, untagged } from '@/lib/decks/who-is-who/draft';
import { describeProblem } from '@/lib/decks/who-is-who/problems';
import type { Trait } from '@/lib/games/who-is-who/deck';
import type { Edit } from '../actions';
import { useCardName } from '../cards';
import { NewTrait } from './new-trait';
import { Tagger } from './tagger';
import { TraitForm } from './trait-form';
import { TraitTabs } from './trait-tabs';
import styles from './traits.module.css';

export interface Tagging {
  readonly trait: number;
  /** The pictures of the look-alikes that the trait was added for. */
  readonly apart?: readonly string[];
}

interface Props {
  readonly draft: Draft;
  readonly check: DraftCheck;
  readonly edit: Edit;
  readonly tagging: Tagging;
  readonly onChoose: (trait: number) => void;
  /** Like `onChoose`, but goes back to the top of the step. */
  readonly onTag: (tagging: Tagging) => void;
  readonly undo: (() => void) | null;
}

export function TraitsStep({ draft, check, edit, tagging, onChoose, onTag, undo }: Props): ReactNode {
  const t = useTranslations('decks.traits');
  const problems = useTranslations('decks.problems');
  const format = useFormatter();
  const nameOf = useCardName(draft);
  const [dialog, setDialog] = useState<'add' | 'change' | null>(null);
  const { traits, cards } = draft;
  const current = Math.min(tagging.trait, traits.length - 1);

  function apply(change: (now: Draft) => Draft, trait: number): void {
    edit(change);
    setDialog(null);
    onTag({ trait });
  }

  const add = (trait: Trait): void => apply((now) => addTrait(now, trait), traits.length);
  const undoButton = (
    <button type="button" className="btn btn-outline-secondary px-3" aria-disabled={!undo} onClick={() => undo?.()}>
      {t('undo')}
    </button>
  );

  if (traits.length === 0) {
    return (
      <div className="panel">
        <h2 className="mb-1">{t('heading')}</h2>
        <p className="text-muted">{t('help', { count: Math.max(1, Math.ceil(Math.log2(cards.length))) })}</p>
        <NewTrait traits={traits} onAdd={add} />
        {undo && <div className="mt-3">{undoButton}</div>}
      </div>
    );
  }

  const unfinished = traits.findIndex((_, trait) => untagged(draft, trait).length > 0);
  const apart = cards.filter(({ picture }) => tagging.apart?.includes(picture));
  const constant = check.warnings.find(({ code, line }) => code === 'constant-trait' && line === current + 1);
  const onwards = (
    <button
      type="button"
      className="btn btn-secondary px-3"
      onClick={() => (unfinished < 0 ? setDialog('add') : onTag({ trait: unfinished }))}
    >
      {t(unfinished < 0 ? 'another' : 'nextTrait')}
    </button>
  );
  return (
    <>
      <TraitTabs draft={draft} current={current} onChoose={onChoose} onAdd={() => setDialog('add')} />
      {apart.length > 0 && (
        <p className="alert alert-info m-0 px-3 py-1.5 max-sm:text-sm wrap-anywhere">
          {t('apart', { names: format.list(apart.map(nameOf)) })}
        </p>
      )}
      <Tagger
        key={traits[current].name}
        {...{ draft, edit, onwards }}
        trait={current}
        first={tagging.apart ?? []}
        undo={undoButton}
        onChange={() => setDialog('change')}
      />
      {constant && <p className="alert alert-warning m-0 py-2">{describeProblem(constant, problems)}</p>}
      <div className={styles.wide}>
        <Dialog title={t('add')} isOpen={dialog === 'add'} onClose={() => setDialog(null)}>
          <NewTrait traits={traits} onAdd={add} />
        </Dialog>
      </div>
      <Dialog title={t('changeTitle')} isOpen={dialog === 'change'} onClose={() => setDialog(null)}>
        <TraitForm
          trait={traits[current]}
          others={traits.toSpliced(current, 1)}
          onSave={(trait, origins) => apply((now) => changeTrait(now, current, trait, origins), current)}
        >
          <button
            type="button"
            className="btn btn-outline-secondary"
            onClick={() => apply((now) => removeTrait(now, current), current)}
          >
            {t('remove')}
          </button>
        </TraitForm>
      </Dialog>
    </>
  );
}
