import { useTranslations } from 'next-intl';
import { type ReactNode, useId } from 'react';
import { type FieldName, MAX_PASSWORD_BYTES, MIN_PASSWORD_LENGTH, type Problem } from '@/lib/accounts/form';
import { MAX_NAME_LENGTH } from '@/lib/games/table';

const LIMITS = { maxName: MAX_NAME_LENGTH, minPassword: MIN_PASSWORD_LENGTH, maxPassword: MAX_PASSWORD_BYTES };

const TYPES = { nickname: 'text', email: 'email', 'current-password': 'password', 'new-password': 'password' } as const;

export interface FieldSpec {
  readonly name: FieldName;
  readonly label: 'name' | 'mail' | 'password' | 'confirmation' | 'current' | 'new' | 'newConfirmation';
  readonly autoComplete: keyof typeof TYPES;
  readonly hint?: 'name' | 'mail' | 'password';
}

interface Props extends FieldSpec {
  readonly typed?: string;
  readonly problem?: Problem;
  /** Marked with no message of its own, when the form won't say which field is wrong. */
  readonly isSuspect: boolean;
}

export function Field({ name, label, autoComplete, hint, typed, problem, isSuspect }: Props): ReactNode {
  const t = useTranslations('account');
  const id = useId();
  const type = TYPES[autoComplete];
  const note = problem ? t(`problems.${problem}`, LIMITS) : hint && t(`hints.${hint}`, LIMITS);
  return (
    <div>
      <label htmlFor={id} className="form-label mb-0.5">
        {t(`labels.${label}`)}
      </label>
      <input
        id={id}
        name={name}
        type={type}
        className="form-control"
        required
        spellCheck={false}
        autoComplete={autoComplete}
        defaultValue={type === 'password' ? undefined : typed}
        aria-invalid={Boolean(problem) || isSuspect}
        aria-describedby={note && `${id}-note`}
      />
      {note && (
        <p
          key={problem}
          id={`${id}-note`}
          role={problem && 'alert'}
          className={`mt-0.5 mb-0 text-sm ${problem ? 'font-bold text-bad' : 'text-muted'}`}
        >
          {note}
        </p>
      )}
    </div>
  );
}
