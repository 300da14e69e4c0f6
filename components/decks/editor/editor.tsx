'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useMemo, useRef, useState, useSyncExternalStore } from 'react';
import { flushSync } from 'react-dom';
import { checkDraft, isSameDeck } from '@/lib/decks/who-is-who/check-draft';
import { canUndo, type WhoDeck } from '@/lib/decks/who-is-who/draft';
import type { DeckActions } from '../actions';
import { DraftStore } from '../draft-store';
import { CardDialog } from '../photos/card-dialog';
import { usePageDrop } from '../photos/given-files';
import { Intake } from '../photos/intake';
import { PhotosStep } from '../photos/photos-step';
import { PublishStep } from '../publish/publish-step';
import { usePublishing } from '../publish/use-publishing';
import type { Template } from '../sheet/shortcuts';
import { type Step, STEPS, type Task, tasksOf, TaskText } from '../tasks';
import { type Tagging, TraitsStep } from '../traits/traits-step';
import styles from './editor.module.css';
import { StepTabs, TITLE_FIELD, TitleBar } from './header';
import { ProgressBar } from './progress-bar';
import { LeaveWarning, useSitting } from './sitting';

const SHORT_SCREEN = 760;

type Extras = typeof import('./extras').EXTRAS;

/** Fetched right after the first load. Without a connection, they are fetched once there is one. */
function useExtras(): Extras | null {
  const [extras, setExtras] = useState<Extras | null>(null);
  useEffect(() => {
    const load = (): void =>
      void import('./extras').then(
        ({ EXTRAS }) => setExtras(EXTRAS),
        () => {},
      );
    load();
    window.addEventListener('online', load);
    return () => window.removeEventListener('online', load);
  }, []);
  return extras;
}

interface Props {
  readonly initial: WhoDeck;
  readonly templates: readonly Template[];
  readonly actions: DeckActions;
}

export function Editor({ initial, templates, actions }: Props): ReactNode {
  const t = useTranslations('decks');
  const { store, intake } = useSitting(initial.id, actions, () => {
    const store = new DraftStore(initial, actions.saveDraft, canUndo);
    return { store, intake: new Intake(initial.id, store, actions) };
  });
  const { draft, earlier, state } = useSyncExternalStore(store.subscribe, store.read, store.read);
  const check = useMemo(() => checkDraft(draft), [draft]);
  const tasks = tasksOf(draft, check);
  const [step, setStep] = useState<Step>(() => (initial.link && tasks.length === 0 ? 'publish' : 'photos'));
  const [tagging, setTagging] = useState<Tagging>({ trait: 0 });
  const [opened, setOpened] = useState<string | null>(null);
  const extras = useExtras();
  const section = useRef<HTMLElement>(null);
  const publishing = usePublishing(initial, check.deck, isSameDeck, store, actions);

  function go(next: Step): void {
    flushSync(() => setStep(next));
    section.current?.focus({ preventScroll: true });
    // A short screen gives up the title and the site's bar for the step itself.
    if (window.innerHeight < SHORT_SCREEN) section.current?.previousElementSibling?.scrollIntoView();
    else window.scrollTo({ top: 0 });
  }

  function tag(next: Tagging): void {
    setTagging(next);
    go('traits');
  }

  function takeUp({ kind, step: place, trait }: Task): void {
    if (kind === 'untitled') document.getElementById(TITLE_FIELD)?.focus();
    else if (trait === undefined) go(place);
    else tag({ trait });
    section.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }

  const isDragging = usePageDrop((files) => {
    go('photos');
    intake.take(files);
  });

  function isDone(asked: Step): boolean {
    if (asked === 'publish') return publishing.isCurrent;
    const needs = asked === 'lookAlikes' ? ['traits', asked] : [asked];
    return draft.cards.length > 0 && !tasks.some((task) => needs.includes(task.step));
  }

  const next = STEPS.at(STEPS.indexOf(step) + 1);
  const task = tasks.find((one) => STEPS.indexOf(one.step) >= STEPS.indexOf(step)) ?? tasks.at(0);
  const shared = { draft, check, edit: store.edit };
  return (
    <div className={styles.editor}>
      <h1 className="sr-only">{t('editor.heading')}</h1>
      <TitleBar draft={draft} edit={store.edit} />
      <StepTabs current={step} isDone={isDone} onChoose={go} />
      <section
        ref={section}
        tabIndex={-1}
        aria-label={t(`steps.${step}`)}
        className="flex flex-1 flex-col gap-3 pb-2 outline-none"
      >
        {step === 'photos' && (
          <PhotosStep {...shared} intake={intake} onOpen={setOpened}>
            {extras ? (
              <extras.Shortcuts {...{ draft, intake, templates }} edit={store.edit} />
            ) : (
              // Keeps their room. A new deck has three, which take two rows on a phone.
              <div className={draft.cards.length === 0 ? 'h-11 max-[32rem]:h-24.5' : 'h-11'} />
            )}
          </PhotosStep>
        )}
        {step === 'traits' && (
          <TraitsStep
            {...shared}
            tagging={tagging}
            onChoose={(trait) => setTagging({ trait })}
            onTag={tag}
            undo={earlier.length > 0 ? store.undo : null}
          />
        )}
        {step === 'lookAlikes' && extras && (
          <extras.LookAlikesStep {...shared} tasks={tasks} onTask={takeUp} onTag={tag} onOpen={setOpened} />
        )}
        {step === 'publish' && (
          <PublishStep {...shared} tasks={tasks} onTask={takeUp} publishing={publishing}>
            {extras && <extras.ThingsForm draft={draft} edit={store.edit} />}
          </PublishStep>
        )}
      </section>
      <ProgressBar
        status={task ? <TaskText task={task} draft={draft} /> : t('editor.ready', { count: draft.cards.length })}
        state={state}
        store={store}
      >
        {next && (
          <button type="button" className="btn btn-primary" onClick={() => go(next)}>
            {t('editor.next')}
          </button>
        )}
      </ProgressBar>
      <CardDialog draft={draft} edit={store.edit} intake={intake} picture={opened} onClose={() => setOpened(null)} />
      <LeaveWarning isNeeded={intake.progress !== null} />
      {isDragging && <p className={styles.veil}>{t('photos.letGo')}</p>}
    </div>
  );
}
