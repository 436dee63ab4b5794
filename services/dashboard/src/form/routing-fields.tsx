import { Plus, Trash2 } from 'lucide-preact';
import { IconButton } from '../ui/buttons.tsx';
import { SelectField, TextField } from '../ui/fields.tsx';
import { formatShare } from '../ui/format.ts';
import type { FieldsProps } from './binding.ts';
import { BLANK_RULE, type RuleDraft } from './draft.ts';

const MODES = [
  ['none', 'Everyone goes to the destination'],
  ['rules', 'By country, device or language'],
  ['split', 'Split between several URLs'],
] as const;
const HINTS = {
  none: undefined,
  rules:
    'The first rule that matches wins. With none, the visitor goes to the destination. List countries as DE, AT and languages as de, pt-BR.',
  split: 'Each click draws one of these URLs, by weight. The destination is not used.',
};
const DEVICES = { mobile: 'Mobile', tablet: 'Tablet', desktop: 'Desktop', 'mobile, tablet': 'Mobile or tablet' };
const SYSTEMS = { ios: 'iOS', android: 'Android', windows: 'Windows', macos: 'macOS', linux: 'Linux' };

/** A list that was set through the API stays a choice. */
const choices = (known: Record<string, string>, value: string) =>
  Object.entries({ '': 'Any', ...known, ...(value && !known[value] && { [value]: value }) });

export function RoutingFields({ draft: { routing, rules }, change, errors }: FieldsProps) {
  const isSplit = routing === 'split';
  const totalWeight = rules.reduce((sum, { weight }) => sum + Number(weight), 0);

  function row(rule: RuleDraft, index: number) {
    const bind = (name: keyof RuleDraft) => ({
      value: rule[name],
      set: (value: string) => change({ rules: rules.with(index, { ...rule, [name]: value }) }),
    });
    const name = `${isSplit ? 'Variant' : 'Rule'} ${index + 1}`;
    const error = errors[`rules[${index}]`];
    const culprit = /^“(country|language|weight)”/.exec(error ?? '')?.[1] ?? 'url';
    const text = (field: keyof RuleDraft) => ({ ...bind(field), error: field === culprit ? error : undefined });
    return (
      <fieldset class={`rule ${routing}`} aria-label={name}>
        {isSplit ? (
          <TextField
            label={`Weight (${formatShare(Number(rule.weight) / totalWeight || 0)})`}
            type="number"
            min={0}
            step="any"
            required
            {...text('weight')}
          />
        ) : (
          <div class="conditions">
            <TextField label="Countries" placeholder="Any" {...text('country')} />
            <TextField label="Languages" placeholder="Any" {...text('language')} />
            <SelectField label="Device" options={choices(DEVICES, rule.device)} {...bind('device')} />
            <SelectField label="System" options={choices(SYSTEMS, rule.os)} {...bind('os')} />
          </div>
        )}
        <TextField label="Goes to" inputMode="url" placeholder="https://example.com/other" required {...text('url')} />
        <IconButton
          icon={Trash2}
          label={`Remove ${name}`}
          onClick={() => change({ rules: rules.toSpliced(index, 1) })}
        />
      </fieldset>
    );
  }

  return (
    <>
      <SelectField
        label="Send visitors"
        options={MODES}
        hint={HINTS[routing]}
        error={errors.rules}
        value={routing}
        set={(mode) =>
          change({ routing: mode, rules: rules.length > 0 ? rules : Array(mode === 'split' ? 2 : 1).fill(BLANK_RULE) })
        }
      />
      {routing !== 'none' && rules.map(row)}
      {routing !== 'none' && (
        <button type="button" class="button add" onClick={() => change({ rules: [...rules, BLANK_RULE] })}>
          <Plus /> {isSplit ? 'Add a variant' : 'Add a rule'}
        </button>
      )}
    </>
  );
}
