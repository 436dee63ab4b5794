import type { Link } from '@shortwire/sdk';
import { useMutation } from '@tanstack/preact-query';
import { useState } from 'preact/hooks';
import { bindText } from '../form/binding.ts';
import { type Draft, toChanges, toDraft } from '../form/draft.ts';
import { toFormErrors } from '../form/errors.ts';
import { LinkFields } from '../form/link-fields.tsx';
import { onDomain } from '../shell/address.ts';
import { isProblem, useSession } from '../shell/session.ts';
import { FormDialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/fields.tsx';
import { Notice } from '../ui/states.tsx';
import { toast } from '../ui/toast.tsx';
import { Differences } from './differences.tsx';
import { readableUrl } from './link-parts.tsx';
import { linkChanged } from './link-queries.ts';

export function EditDialog({ link, onClose }: { link: Link; onClose(): void }) {
  const { api } = useSession();
  const [opened] = useState(link);
  const [draft, setDraft] = useState(() => toDraft(link));
  /** The link as someone else has left it, once a save has clashed. */
  const [theirs, setTheirs] = useState<Link>();

  const save = useMutation({
    async mutationFn() {
      const options = { ...onDomain(link), ifVersion: (theirs ?? opened).version };
      try {
        void linkChanged(await api.editLink(link.code, toChanges(toDraft(opened), draft), options));
        toast('Link saved');
        onClose();
      } catch (error) {
        if (!isProblem(error, 'version_mismatch')) throw error;
        setTheirs(await api.getLink(link.code, onDomain(link)));
      }
    },
  });
  const errors = toFormErrors(save.error);
  const form = { draft, errors, change: (changes: Partial<Draft>) => setDraft((old) => ({ ...old, ...changes })) };

  return (
    <FormDialog
      wide
      title={`Edit ${readableUrl(link)}`}
      action={theirs ? 'Save over it' : 'Save'}
      busy={save.isPending}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      <TextField {...bindText(form, 'url')} required autofocus inputMode="url" />
      <LinkFields {...form} link={opened} />
      {errors.form && <Notice>{errors.form}</Notice>}
      {theirs && (
        <Notice key={theirs.version}>
          <strong>Someone else changed this link while you were editing.</strong>
          <Differences before={opened} after={theirs} />
          Yours is not saved. Saving again keeps their changes, except in the fields that you changed too.
        </Notice>
      )}
    </FormDialog>
  );
}
