import type { Metadata } from 'next';
import { getLocale, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { MemoryTable } from '@/components/memory/play/memory-table';
import { Space } from '@/components/memory/space';
import { Translated } from '@/components/site/translated';
import { inLanguage } from '@/lib/games/memory/cards';
import type { Memory } from '@/lib/games/memory/types';
import { previewOf } from '../../../preview';
import { loadTablePage } from '../../table-page';

interface Props {
  readonly params: Promise<{ id: string }>;
}

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('memory');
  return { title: t('title'), description: t('invitation'), openGraph: previewOf('memory'), robots: { index: false } };
}

export default async function MemoryTablePage({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  const [{ initial, kit, actions }, locale] = await Promise.all([loadTablePage<Memory>('memory', id), getLocale()]);
  const cards = kit.cards.map((card) => inLanguage(card, locale));
  return (
    <Space>
      <Translated namespaces={['table', 'memory']}>
        <MemoryTable key={id} initial={initial} actions={actions} cards={cards} />
      </Translated>
    </Space>
  );
}
