import { MAX_NAME_LENGTH } from '@/lib/games/table';
import { visibleText } from '@/lib/names';
import { MAX_MAIL_LENGTH, MAX_PASSWORD_BYTES, MIN_PASSWORD_LENGTH, type Problem, type Problems } from './form';

/** Normalising a run of combining accents takes quadratic time, so no more than this is ever normalised. */
const MAX_TYPED_LENGTH = 1000;

const lengthOf = (text: string): number => [...text].length;

export const tidyMail = (mail: string): string => mail.trim().toLowerCase();

export const tidyName = (name: string): string =>
  name.replace(/\s+/g, ' ').trim().slice(0, MAX_TYPED_LENGTH).normalize();

/** Equal for names that differ only by case, width or invisible characters. Going by way of capitals folds ß and ς. */
export function nameKey(name: string): string {
  return tidyName(visibleText(name.normalize('NFKC')).toLowerCase().toUpperCase().toLowerCase());
}

export function nameProblem(name: string): Problem | undefined {
  if (!nameKey(name)) return 'name-missing';
  if (lengthOf(name) > MAX_NAME_LENGTH) return 'name-too-long';
  // Joiners are part of Persian and Indic spelling; other invisible characters could reorder the text around a name.
  if (/(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/u.test(name)) return 'name-invalid';
}

export function mailProblem(mail: string): Problem | undefined {
  const isValid = mail.length <= MAX_MAIL_LENGTH && /^[^@]+@[^@.]+(\.[^@.]+)+$/.test(mail) && !/[\s\p{C}]/u.test(mail);
  return isValid ? undefined : 'mail-invalid';
}

export const isTooLong = (password: string): boolean =>
  password.length > MAX_TYPED_LENGTH || Buffer.byteLength(password.normalize()) > MAX_PASSWORD_BYTES;

export function newPasswordProblems(password: string, confirmation: string): Problems {
  if (isTooLong(password)) return { password: 'password-too-long' };
  if (lengthOf(password.normalize()) < MIN_PASSWORD_LENGTH) return { password: 'password-too-short' };
  return password === confirmation ? {} : { confirmation: 'passwords-differ' };
}

export const hasAny = (problems: Problems): boolean => Object.values(problems).some(Boolean);
