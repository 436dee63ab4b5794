import type { Link } from '@shortwire/sdk';
import { useMutation } from '@tanstack/preact-query';
import { CircleCheck, CornerDownLeft, SlidersHorizontal } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { bindText } from '../form/binding.ts';
import { type Draft, toDraft, toNewLink } from '../form/draft.ts';
import { toFormErrors } from '../form/errors.ts';
import { LinkFields } from '../form/link-fields.tsx';
import { useSession } from '../shell/session.ts';
import { CopyButton } from '../ui/buttons.tsx';
import { Form, TextField } from '../ui/fields.tsx';
import { Notice } from '../ui/states.tsx';
import { Destination, ShortLink } from './link-parts.tsx';
import { linkChanged } from './link-queries.ts';

export function CreateLink() {
  const { api } = useSession();
  const [draft, setDraft] = useState(toDraft());
  const [unfolded, setUnfolded] = useState(false);
  const bar = useRef<HTMLDivElement>(null);
  // On a phone, the keyboard would cover the list.
  useEffect(() => {
    if (matchMedia('(pointer: coarse)').matches) return;
    bar.current?.querySelector('input')?.focus();
  }, []);
  const create = useMutation({
    mutationFn: (sent: Draft) => api.shorten(toNewLink(sent)),
    onSuccess(link, sent) {
      // What was typed while the request was under way stays.
      setDraft((current) => (current === sent ? toDraft() : current));
      setUnfolded(false);
      void linkChanged(link);
    },
    onError(error) {
      const { url, form } = toFormErrors(error);
      if (!url && !form) setUnfolded(true);
    },
  });
  const errors = toFormErrors(create.error);
  const form = { draft, errors, change: (changes: Partial<Draft>) => setDraft((old) => ({ ...old, ...changes })) };
  const hasOptions = Object.entries(toNewLink(draft)).some(([name, value]) => name !== 'url' && value !== undefined);

  return (
    <Form class="card create" busy={create.isPending} onSubmit={() => create.mutate(draft)}>
      <div class="create-bar" ref={bar}>
        <TextField {...bindText(form, 'url')} hideLabel required inputMode="url" placeholder="Paste a long URL" />
        <button type="button" class="button" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          <SlidersHorizontal /> Options {hasOptions && <span class="dot blue" title="Some are set" />}
        </button>
        <button type="submit" class="button primary">
          Shorten <CornerDownLeft />
        </button>
      </div>
      {errors.form && <Notice>{errors.form}</Notice>}
      {unfolded && (
        <div class="stack options">
          <LinkFields {...form} />
        </div>
      )}
      {create.data && <Created link={create.data} />}
    </Form>
  );
}

/** Its button takes the focus, so that a second Enter copies. */
function Created({ link }: { link: Link }) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return (
    <section class="created" aria-label="Your short link">
      <CircleCheck />
      <div class="link-text">
        <ShortLink link={link} />
        <Destination url={link.url} />
      </div>
      <CopyButton text={link.shortUrl} prominent buttonRef={button} />
    </section>
  );
}
