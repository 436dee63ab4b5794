import type { Draft } from './draft.ts';
import { type FormErrors, LABELS } from './errors.ts';

export interface FieldsProps {
  draft: Draft;
  change(changes: Partial<Draft>): void;
  errors: FormErrors;
}

export type TextName = { [Name in keyof Draft]: string extends Draft[Name] ? Name : never }[keyof Draft];

export const bindText = ({ draft, change, errors }: FieldsProps, name: TextName) => ({
  label: LABELS[name] as string,
  value: draft[name],
  set: (value: string) => change({ [name]: value }),
  error: errors[name],
});
