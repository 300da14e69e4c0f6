import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Faults } from '@/components/memory/setup/faults';
import { SetupForm } from '@/components/memory/setup/setup-form';
import { Welcome } from '@/components/memory/setup/welcome';
import { Space } from '@/components/memory/space';
import { Translated } from '@/components/site/translated';
import { loadCardSet } from '@/lib/memory/load';
import { createTable } from '../actions';

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('memory');
  return { title: t('title'), description: t('description') };
}

export default async function MemoryPage(): Promise<ReactNode> {
  const set = await loadCardSet();
  if ('faults' in set) {
    return (
      <Space>
        <Welcome images={[]}>
          <Faults faults={set.faults} />
        </Welcome>
      </Space>
    );
  }

  const { boards, defaultPairs } = set;
  const cards = boards.filter(({ pairs }) => pairs === defaultPairs).flatMap((board) => board.cards);
  return (
    <Space>
      <Welcome images={cards.map(({ image }) => image)}>
        <Translated namespaces={['table', 'memory']}>
          <SetupForm sizes={boards.map(({ pairs }) => pairs)} defaultPairs={defaultPairs} createTable={createTable} />
        </Translated>
      </Welcome>
    </Space>
  );
}
