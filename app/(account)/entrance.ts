import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { redirect } from 'next/navigation';
import { safeNextPath } from '@/lib/accounts/next-path';
import { visitor } from '@/lib/accounts/request';
import { previewOf } from '../preview';

export interface EntranceProps {
  readonly searchParams: Promise<{ readonly next?: string | string[] }>;
}

/** Whether the visitor was sent here by a link to somebody's Rummy table. */
export const isInvitation = (next: string): boolean => /^\/rummy\/[\w-]{16,}(\?|$)/.test(next);

/** Where the visitor is going. One who is signed in already goes there at once. */
export async function destination({ searchParams }: EntranceProps): Promise<string> {
  const next = safeNextPath((await searchParams).next);
  if ((await visitor())?.name) redirect(next);
  return next;
}

/** A chat app that previews a Rummy link has no account, so it is this page that it sees. */
export async function entranceMetadata(form: 'signIn' | 'signUp', { searchParams }: EntranceProps): Promise<Metadata> {
  const t = await getTranslations('account');
  if (!isInvitation(safeNextPath((await searchParams).next))) return { title: t(`${form}.title`) };
  return {
    title: t('invitation.title'),
    description: t('invitation.text'),
    openGraph: previewOf('rummy'),
    robots: { index: false },
  };
}
