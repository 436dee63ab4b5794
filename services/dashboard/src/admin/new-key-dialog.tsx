import type { ApiKey } from '@shortwire/sdk';
import { useMutation } from '@tanstack/preact-query';
import { useState } from 'preact/hooks';
import { toFormErrors } from '../form/errors.ts';
import { queries, useSession } from '../shell/session.ts';
import { CopyButton } from '../ui/buttons.tsx';
import { Dialog, FormDialog } from '../ui/dialog.tsx';
import { SelectField, TextField } from '../ui/fields.tsx';
import { Notice } from '../ui/states.tsx';

const ROLES = [
  ['reader', 'Reader: sees links and stats'],
  ['writer', 'Writer: also makes and changes links'],
  ['admin', 'Admin: everything, for every owner'],
] as const;

export function NewKeyDialog({ onClose }: { onClose(): void }) {
  const { api, caller } = useSession();
  const [name, setName] = useState('');
  const [owner, setOwner] = useState(caller.owner);
  const [role, setRole] = useState<ApiKey['role']>('writer');
  const [limit, setLimit] = useState('');
  const create = useMutation({
    mutationFn: () => api.createKey({ name, owner, role, rateLimit: limit ? Number(limit) : null }),
    onSuccess: () => queries.invalidateQueries({ queryKey: ['keys'] }),
    gcTime: 0,
  });
  const errors = toFormErrors(create.error);

  if (create.data) {
    return (
      <Dialog title="Your new key" onClose={onClose}>
        <div class="dialog-body stack">
          <p>Copy it now. It is never shown again.</p>
          <code class="secret">{create.data.key}</code>
        </div>
        <div class="dialog-foot">
          <CopyButton text={create.data.key} prominent />
        </div>
      </Dialog>
    );
  }

  return (
    <FormDialog
      title="New key"
      action="Make the key"
      busy={create.isPending}
      onSubmit={() => create.mutate()}
      onClose={onClose}
    >
      <TextField
        label="Name"
        required
        autofocus
        placeholder="What it is for"
        value={name}
        set={setName}
        error={errors.name}
      />
      <TextField
        label="Owner"
        required
        hint="Keys with the same owner share their links."
        value={owner}
        set={setOwner}
        error={errors.owner}
      />
      <SelectField<ApiKey['role']> label="Role" options={ROLES} value={role} set={setRole} />
      <TextField
        label="Rate limit"
        type="number"
        min={1}
        placeholder="The server’s"
        hint="Requests a second."
        value={limit}
        set={setLimit}
        error={errors.rateLimit}
      />
      {errors.form && <Notice>{errors.form}</Notice>}
    </FormDialog>
  );
}
