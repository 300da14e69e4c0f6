/** What the account forms and the server say to each other. */

export const MIN_PASSWORD_LENGTH = 8;
/** bcrypt ignores anything longer. */
export const MAX_PASSWORD_BYTES = 72;
export const MAX_MAIL_LENGTH = 254;

export type FieldName = 'name' | 'mail' | 'password' | 'confirmation' | 'current';

export type Problem =
  | 'name-missing'
  | 'name-too-long'
  | 'name-invalid'
  | 'name-taken'
  | 'mail-invalid'
  | 'mail-taken'
  | 'password-missing'
  | 'password-too-short'
  | 'password-too-long'
  | 'passwords-differ'
  | 'wrong-password'
  | 'wrong-credentials'
  | 'too-many-attempts'
  | 'too-many-links'
  | 'link-dead'
  | 'no-mail'
  | 'signed-out'
  | 'cookies-needed'
  | 'offline'
  | 'disk-full'
  | 'unavailable';

/** What is wrong with each field, or with the form as a whole. */
export type Problems = Partial<Record<FieldName | 'form', Problem>>;

/** Answers null when it has done what was asked. */
export type FormAction = (form: FormData) => Promise<Problems | null>;
