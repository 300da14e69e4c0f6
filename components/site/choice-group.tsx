'use client';

import { type ReactNode, useId } from 'react';
import styles from './choice-group.module.css';
import { Icon } from './icon';

interface Props<Value> {
  readonly legend: ReactNode;
  readonly options: readonly { readonly value: Value; readonly label: ReactNode; readonly hint?: ReactNode }[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  readonly disabled?: boolean;
}

/** One choice among a few, as big keys. They are real radio buttons, so the arrow keys work. */
export function ChoiceGroup<Value extends string | number | boolean | null>(props: Props<Value>): ReactNode {
  const { legend, options, value, onChange, disabled } = props;
  const id = useId();
  return (
    <fieldset className={styles.group} disabled={disabled}>
      <legend>{legend}</legend>
      <div className={styles.choices}>
        {options.map((option, index) => (
          <label key={String(option.value)} className={styles.choice}>
            <input
              type="radio"
              name={id}
              value={String(option.value)}
              checked={option.value === value}
              aria-labelledby={`${id}-${index}`}
              aria-describedby={option.hint ? `${id}-${index}-hint` : undefined}
              onChange={() => onChange(option.value)}
            />
            <span id={`${id}-${index}`}>{option.label}</span>
            {option.hint && <small id={`${id}-${index}-hint`}>{option.hint}</small>}
            <span className={styles.tick}>
              <Icon name="check" />
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
