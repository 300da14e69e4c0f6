import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { ReplayViewer } from '@/components/rummy/replay/replay-viewer';
import { Translated } from '@/components/site/translated';
import { currentClaim, currentUser } from '@/lib/accounts/request';
import type { RummyTypes } from '@/lib/games/rummy/types';
import type { Replay } from '@/lib/games/table';
import { replayOf } from '@/lib/tables/read';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('rooms.replay'))('title'), robots: { index: false } };
}

export default async function ReplayPage({ params }: { readonly params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  if (!(await currentUser())) redirect(`/sign-in?next=${encodeURIComponent(`/rummy/${id}/replay`)}`);
  const replay = await replayOf(await currentClaim(), id);
  // The table's own page shows a game that has not finished, and says so if there is no such table.
  if (replay?.table.kind !== 'rummy') redirect(`/rummy/${encodeURIComponent(id)}`);
  return (
    <Translated namespaces={['table', 'rummy', 'rooms']}>
      <ReplayViewer replay={replay as Replay<RummyTypes>} />
    </Translated>
  );
}
