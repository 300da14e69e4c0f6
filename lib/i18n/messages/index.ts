import type { Locale } from '../locales';
import { ca } from './ca';
import { en } from './en';
import { es } from './es';

export type Messages = typeof en;
export type Namespace = keyof Messages;

export const MESSAGES: Record<Locale, Messages> = { es, ca, en };

declare module 'next-intl' {
  interface AppConfig {
    Locale: Locale;
    Messages: Messages;
  }
}
