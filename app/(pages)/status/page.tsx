import type { Metadata } from 'next';
import { NextIntlClientProvider } from 'next-intl';
import { getMessages } from 'next-intl/server';
import type { ReactNode } from 'react';
import { PlainPage } from '@/components/site/plain-page';
import { StatusBoard } from '@/components/site/status/status-board';
import { metadataOf } from '../metadata';
import { countDecks, countMemory, echo } from './actions';

export const generateMetadata = (): Promise<Metadata> => metadataOf('status');

export default async function StatusPage(): Promise<ReactNode> {
  const { status } = (await getMessages()).pages;
  return (
    <PlainPage page="status">
      <NextIntlClientProvider messages={{ pages: { status } }}>
        <StatusBoard actions={{ echo, countDecks, countMemory }} />
      </NextIntlClientProvider>
    </PlainPage>
  );
}
