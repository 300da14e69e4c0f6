import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Link } from '@/components/site/link';
import { OWN_LIMITS } from '@/lib/decks/own-deck';
import { playAddress, type WhoDeck } from '@/lib/decks/who-is-who/draft';
import { Fan } from '../cards';
import { STATED_LIMITS } from '../stated-limits';
import { type DeleteAction, DeleteDeck, NewDeck } from './buttons';

interface Props {
  /** Null for someone who isn't signed in. */
  readonly decks: readonly WhoDeck[] | null;
  readonly createDeck: () => Promise<void>;
  readonly deleteDeck: DeleteAction;
}

function DeckTile({ deck, deleteDeck }: { readonly deck: WhoDeck; readonly deleteDeck: DeleteAction }): ReactNode {
  const t = useTranslations('decks.list');
  const { id, link, draft } = deck;
  const title = draft.title.trim() || t('untitled');
  return (
    <li className="panel flex flex-col gap-3">
      <div className="gingham grid h-28 grid-cols-1 content-center rounded-2xl px-4">
        <Fan cards={draft.cards} />
      </div>
      <div className="flex-1">
        <h2 className="mb-1 text-xl wrap-anywhere">{title}</h2>
        <p className="m-0 text-muted">
          <strong className={link ? 'text-good' : ''}>{t(link ? 'published' : 'draft')}</strong> ·{' '}
          {t('size', { cards: draft.cards.length, traits: draft.traits.length })}
        </p>
      </div>
      <div className="grid grid-cols-2 gap-3">
        <Link href={`/decks/${id}`} className={`btn btn-secondary ${link ? '' : 'col-span-2'}`}>
          {t(link ? 'edit' : 'carryOn')}
        </Link>
        {link && (
          <Link href={playAddress(link)} className="btn btn-primary">
            {t('play')}
          </Link>
        )}
        <a href={`/decks/${id}/download`} download className="btn btn-outline-secondary">
          {t('download')}
        </a>
        <DeleteDeck deckId={id} title={title} deleteDeck={deleteDeck} />
      </div>
    </li>
  );
}

export function DeckList({ decks, createDeck, deleteDeck }: Props): ReactNode {
  const t = useTranslations('decks.list');
  const limits = <p className="m-0 text-sm text-muted">{t('limits', STATED_LIMITS)}</p>;

  if (!decks?.length) {
    return (
      <div className="panel grid grid-cols-1 justify-items-center gap-4 text-center sm:[--fan-width:6rem]">
        <Fan />
        <h1 className="m-0">{t('pitch')}</h1>
        <p className="m-0 max-w-xl text-lg text-muted">{t('pitchHelp')}</p>
        {decks ? (
          <NewDeck createDeck={createDeck} />
        ) : (
          <div className="flex flex-wrap justify-center gap-3">
            <Link href="/sign-up?next=/decks" className="btn btn-primary btn-lg">
              {t('signUp')}
            </Link>
            <Link href="/sign-in?next=/decks" className="btn btn-outline-secondary btn-lg">
              {t('signIn')}
            </Link>
          </div>
        )}
        <ol className="m-0 mt-2 grid list-none gap-3 p-0 text-start sm:grid-cols-3">
          {(['photos', 'traits', 'share'] as const).map((step, index) => (
            <li key={step} className="flex items-start gap-3 rounded-2xl bg-sunken p-3">
              <strong className="bg-accent grid size-8 shrink-0 place-items-center rounded-full" aria-hidden="true">
                {index + 1}
              </strong>
              {t(`how.${step}`)}
            </li>
          ))}
        </ol>
        {limits}
      </div>
    );
  }

  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h1 className="m-0">{t('title')}</h1>
        {decks.length < OWN_LIMITS.decks ? (
          <NewDeck createDeck={createDeck} />
        ) : (
          <p className="alert alert-warning m-0 py-2">{t('full', STATED_LIMITS)}</p>
        )}
      </div>
      <ul className="m-0 grid list-none grid-cols-1 gap-4 p-0 sm:grid-cols-2 lg:grid-cols-3">
        {decks.map((deck) => (
          <DeckTile key={deck.id} deck={deck} deleteDeck={deleteDeck} />
        ))}
      </ul>
      {limits}
    </>
  );
}
