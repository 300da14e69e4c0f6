import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { OWN_LIMITS } from '@/lib/decks/own/draft';
import { withoutControls } from '@/lib/decks/own/typing';
import type { Edit } from './actions';

export const TITLE_FIELD = 'deck-title';

export function TitleField({ title, edit }: { readonly title: string; readonly edit: Edit }): ReactNode {
  const t = useTranslations('decks.editor');
  return (
    <input
      id={TITLE_FIELD}
      className="form-control min-w-0 flex-1 text-lg font-black placeholder:font-semibold"
      aria-label={t('title')}
      placeholder={t('titleExample')}
      autoComplete="off"
      maxLength={OWN_LIMITS.title}
      value={title}
      onChange={({ target }) => edit((draft) => ({ ...draft, title: withoutControls(target.value) }))}
    />
  );
}
