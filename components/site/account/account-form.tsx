import { useTranslations } from 'next-intl';
import { unstable_isUnrecognizedActionError, unstable_rethrow } from 'next/navigation';
import { type ReactNode, useActionState, useEffect, useRef } from 'react';
import type { FormAction, Problems } from '@/lib/accounts/form';
import { keepsCookies } from '../cookies';
import { Field, type FieldSpec } from './field';

interface Props {
  readonly action: FormAction;
  readonly fields: readonly FieldSpec[];
  readonly submit: string;
  readonly tone?: 'btn-primary' | 'btn-danger';
  /** Shown when the action succeeds and stays on the page. */
  readonly done?: string;
  readonly children?: ReactNode;
}

interface Answer {
  readonly problems: Problems | null;
  readonly typed: FormData;
}

async function send(action: FormAction, typed: FormData): Promise<Answer> {
  // Otherwise signing in would seem to work, and the next page would know nothing of it.
  if (!keepsCookies()) return { problems: { form: 'cookies-needed' }, typed };
  try {
    return { problems: await action(typed), typed };
  } catch (error) {
    unstable_rethrow(error);
    // The site was updated while this page was open, and no second try could work.
    if (unstable_isUnrecognizedActionError(error)) location.reload();
    // A request that gets no answer at all fails with a TypeError.
    return { problems: { form: error instanceof TypeError ? 'offline' : 'unavailable' }, typed };
  }
}

/** A form that, when refused, keeps what was typed except passwords, and marks and focuses what is wrong. */
export function AccountForm({ action, fields, submit, tone = 'btn-primary', done, children }: Props): ReactNode {
  const t = useTranslations('account.problems');
  const form = useRef<HTMLFormElement>(null);
  const [answer, dispatch, isPending] = useActionState(
    (_: Answer | null, typed: FormData) => send(action, typed),
    null,
  );
  const problems = answer?.problems;

  useEffect(() => {
    if (answer) form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [answer]);

  return (
    <form
      ref={form}
      action={dispatch}
      onSubmit={(event) => isPending && event.preventDefault()}
      noValidate
      className="grid gap-2.5"
    >
      {!isPending && problems?.form && (
        <p role="alert" className="alert alert-danger m-0 py-2">
          {t(problems.form)}
        </p>
      )}
      {children}
      {fields.map((field) => (
        <Field
          key={field.name}
          {...field}
          typed={answer?.typed.get(field.name)?.toString()}
          problem={problems?.[field.name]}
          isSuspect={problems?.form === 'wrong-credentials'}
        />
      ))}
      <button className={`btn btn-lg mt-1.5 ${tone}`} aria-disabled={isPending}>
        {submit}
      </button>
      {done && (
        <div role="status">{!isPending && problems === null && <p className="alert alert-success m-0">{done}</p>}</div>
      )}
    </form>
  );
}
