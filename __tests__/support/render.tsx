import { render } from '@testing-library/react';
import { NextIntlClientProvider } from 'next-intl';
import { MESSAGES } from '@/lib/i18n/messages';

export function renderIn(locale, element) {
  const wrapper = ({ children }) => (
    <NextIntlClientProvider locale={locale} messages={MESSAGES[locale]} timeZone="UTC">
      {children}
    </NextIntlClientProvider>
  );
  return render(element, { wrapper });
}
