import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Dialog } from '@/components/site/dialog';
import { pictureAddress } from '@/lib/decks/own-deck';
import type { DraftCheck } from '@/lib/decks/who-is-who/check-draft';
import { addTrait, type Draft, type DraftCard } from '@/lib/decks/who-is-who/draft';
import type { Edit } from '../actions';
import { Fan, useCardName } from '../cards';
import cardStyles from '../cards.module.css';
import { type Task, TaskList } from '../tasks';
import { NewTrait } from './new-trait';
import type { Tagging } from './traits-step';
import styles from './traits.module.css';

interface Props {
  readonly draft: Draft;
  readonly check: DraftCheck;
  readonly edit: Edit;
  readonly tasks: readonly Task[];
  readonly onTask: (task: Task) => void;
  readonly onTag: (tagging: Tagging) => void;
  readonly onOpen: (picture: string) => void;
}

export function LookAlikesStep({ draft, check, edit, tasks, onTask, onTag, onOpen }: Props): ReactNode {
  const t = useTranslations('decks.lookAlikes');
  const format = useFormatter();
  const nameOf = useCardName(draft);
  const [chosen, setChosen] = useState<readonly DraftCard[] | null>(null);
  const before = tasks.filter(({ step, kind }) => step === 'traits' || kind === 'fewCards');

  if (check.lookAlikes.length === 0) {
    const state = before.length > 0 ? 'early' : 'none';
    return (
      <div className="panel mx-auto grid w-full max-w-xl grid-cols-1 gap-2 text-center">
        {state === 'none' && <Fan cards={draft.cards} />}
        <h2 className="m-0">{t(`${state}Heading`)}</h2>
        <p className="m-0 text-muted">{t(`${state}Help`)}</p>
        {state === 'early' && <TaskList draft={draft} tasks={before} onTask={onTask} />}
      </div>
    );
  }

  const sharedBy = ([{ values }]: readonly DraftCard[]): string =>
    draft.traits.map((trait, index) => `${trait.name}:\u00a0${trait.values[values[index] ?? 0]}`).join(' · ');
  return (
    <>
      <div>
        <h2 className="mb-1 text-xl">{t('heading', { count: check.lookAlikes.length })}</h2>
        <p className="m-0 text-muted">{t('help')}</p>
      </div>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(min(20rem,100%),1fr))] gap-4">
        {check.lookAlikes.map((group) => (
          <div
            key={group[0].picture}
            role="group"
            aria-label={format.list(group.map(nameOf))}
            className="panel flex flex-col gap-3 p-3"
          >
            <div className="flex flex-wrap justify-center gap-2">
              {group.map((card) => (
                <button
                  key={card.picture}
                  type="button"
                  className={`${cardStyles.card} ${group.length === 2 ? '[--card-width:8rem]' : '[--card-width:5.75rem]'}`}
                  onClick={() => onOpen(card.picture)}
                >
                  <img src={pictureAddress(card.picture)} alt="" draggable={false} />
                  <span className={cardStyles.name}>{nameOf(card)}</span>
                </button>
              ))}
            </div>
            <p className="m-0 flex-1 text-center text-sm wrap-anywhere text-muted">{sharedBy(group)}</p>
            <button type="button" className="btn btn-secondary" onClick={() => setChosen(group)}>
              {t('add')}
            </button>
          </div>
        ))}
      </div>
      <div className={styles.wide}>
        <Dialog title={t('what')} isOpen={chosen !== null} onClose={() => setChosen(null)}>
          <div className="mb-3 [--fan-width:5.5rem] sm:[--fan-width:8rem]">
            <Fan cards={chosen ?? []} />
          </div>
          <NewTrait
            traits={draft.traits}
            onAdd={(trait) => {
              edit((now) => addTrait(now, trait));
              onTag({ trait: draft.traits.length, apart: chosen?.map(({ picture }) => picture) });
            }}
          />
        </Dialog>
      </div>
    </>
  );
}
