import { X } from 'lucide-preact';
import { Field } from '../ui/fields.tsx';
import { tintOf } from '../ui/tint.ts';
import type { FieldsProps } from './binding.ts';
import { tagsOf } from './draft.ts';

export function TagsField({ draft, change, errors }: FieldsProps) {
  const { tags, nextTag } = draft;

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Backspace' && !nextTag) return change({ tags: tags.slice(0, -1) });
    if (event.key !== 'Enter' || event.isComposing || !nextTag) return;
    event.preventDefault();
    change({ tags: tagsOf(draft), nextTag: '' });
  }

  function onInput(typed: string) {
    const parts = typed.split(',');
    const rest = parts.pop();
    change({
      tags: tagsOf({ ...draft, tags: [...tags, ...parts.map((part) => part.trim())], nextTag: '' }),
      nextTag: rest,
    });
  }

  return (
    <Field label="Tags" error={errors.tags}>
      {(wiring) => (
        <div class="tags-input">
          {tags.map((tag) => (
            <button
              key={tag}
              type="button"
              class={`pill ${tintOf(tag)}`}
              aria-label={`Remove the tag ${tag}`}
              onClick={() => change({ tags: tags.filter((other) => other !== tag) })}
            >
              <span class="clip">{tag}</span> <X />
            </button>
          ))}
          <input
            {...wiring}
            autocomplete="off"
            placeholder={tags.length > 0 ? '' : 'launch, newsletter'}
            value={nextTag}
            onKeyDown={onKeyDown}
            onInput={(event) => onInput(event.currentTarget.value)}
          />
        </div>
      )}
    </Field>
  );
}
