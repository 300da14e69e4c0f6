import { getLocale } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Translated } from '@/components/site/translated';

export default async function RootLayout({ children }: { readonly children: ReactNode }): Promise<ReactNode> {
  return (
    <html lang={await getLocale()}>
      <body>
        <Translated namespaces={[]}>{children}</Translated>
      </body>
    </html>
  );
}
