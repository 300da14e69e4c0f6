import { randomInt } from 'node:crypto';
import { tidyMail } from './fields';
import { replacePassword } from './password';
import { forget } from './rate-limit';

/** The operator reads it out or writes it down, so no two of these look alike. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

const group = (): string => Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');

/** Gives the account a new random password and ends its sessions. Null if nobody has that email. */
export async function resetPassword(givenMail: string): Promise<string | null> {
  const mail = tidyMail(givenMail);
  const password = Array.from({ length: 4 }, group).join('-');
  if (!(await replacePassword(mail, password))) return null;
  // Whoever forgot a password has probably used up their attempts.
  await forget('sign-in-failures-by-mail', mail);
  return password;
}
