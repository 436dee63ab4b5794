import type { ComponentChildren, InputHTMLAttributes } from 'preact';
import { useEffect, useId } from 'preact/hooks';

interface FormProps {
  class?: string;
  /** While it is, it is not sent again. */
  busy: boolean;
  onSubmit(): void;
  children: ComponentChildren;
}

export const Form = ({ busy, onSubmit, ...props }: FormProps) => (
  <form
    {...props}
    aria-busy={busy}
    onSubmit={(event) => {
      event.preventDefault();
      if (!busy) onSubmit();
    }}
  />
);

interface Labelled {
  label: string;
  hideLabel?: boolean;
  hint?: string;
  error?: string;
}

type Wiring = { id: string; 'aria-invalid': boolean; 'aria-describedby': string | undefined };

/** A control with its label, and its hint or error. An error takes the focus to the control. */
export function Field({
  label,
  hideLabel,
  hint,
  error,
  children,
}: Labelled & { children(wiring: Wiring): ComponentChildren }) {
  const id = useId();
  const note = error ?? hint;
  useEffect(() => {
    if (error) document.getElementById(id)?.focus();
  }, [error, id]);

  return (
    <div class="field">
      <label for={id} class={hideLabel ? 'unseen' : undefined}>
        {label}
      </label>
      {children({ id, 'aria-invalid': Boolean(error), 'aria-describedby': note && `${id}-note` })}
      {note && (
        <p id={`${id}-note`} class={error ? 'error' : 'hint'} role={error ? 'alert' : undefined}>
          {note}
        </p>
      )}
    </div>
  );
}

interface Bound<T> {
  value: T;
  set(value: T): void;
}

type TextProps = Labelled & Bound<string> & Omit<InputHTMLAttributes, 'value' | 'role'>;

export const TextField = ({ label, hideLabel, hint, error, set, ...input }: TextProps) => (
  <Field {...{ label, hideLabel, hint, error }}>
    {(wiring) => (
      <input
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        {...input}
        {...wiring}
        onInput={(event) => set(event.currentTarget.value)}
      />
    )}
  </Field>
);

type SelectProps<T> = Labelled & Bound<T> & { options: readonly (readonly [value: T, label: string])[] };

export const SelectField = <T extends string>({ value, set, options, ...labelled }: SelectProps<T>) => (
  <Field {...labelled}>
    {(wiring) => (
      <select {...wiring} value={value} onChange={(event) => set(event.currentTarget.value as T)}>
        {options.map(([option, label]) => (
          <option key={option} value={option}>
            {label}
          </option>
        ))}
      </select>
    )}
  </Field>
);

export const Checkbox = ({ label, value, set }: Bound<boolean> & { label: string }) => (
  <label class="checkbox">
    <input type="checkbox" checked={value} onChange={(event) => set(event.currentTarget.checked)} />
    {label}
  </label>
);
