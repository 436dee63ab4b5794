import type { Link } from '@shortwire/sdk';
import { useMutation } from '@tanstack/preact-query';
import { CirclePause, CirclePlay, Pencil, QrCode, Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import { onDomain } from '../shell/address.ts';
import { queries, useSession } from '../shell/session.ts';
import { Confirm } from '../ui/dialog.tsx';
import { Checkbox } from '../ui/fields.tsx';
import { Menu, type MenuItem } from '../ui/menu.tsx';
import { toast } from '../ui/toast.tsx';
import { EditDialog } from './edit-dialog.tsx';
import { readableUrl } from './link-parts.tsx';
import { linkChanged, linkQueryKey } from './link-queries.ts';
import { QrDialog } from './qr-dialog.tsx';

export type LinkDialogName = 'edit' | 'qr' | 'delete';

export function LinkMenu({ link, open }: { link: Link; open(dialog: LinkDialogName): void }) {
  const { api, canWrite } = useSession();
  const toggle = useMutation({
    mutationFn: () => api.editLink(link.code, { disabled: !link.disabled }, onDomain(link)),
    onSuccess(changed) {
      toast(changed.disabled ? 'Link disabled' : 'Link enabled');
      return linkChanged(changed);
    },
    onError: (error) => toast(error),
  });
  const qr: MenuItem = { label: 'QR code', icon: QrCode, act: () => open('qr') };
  const all: MenuItem[] = [
    { label: 'Edit', icon: Pencil, act: () => open('edit') },
    qr,
    { label: link.disabled ? 'Enable' : 'Disable', icon: link.disabled ? CirclePlay : CirclePause, act: toggle.mutate },
    { label: 'Delete', icon: Trash2, danger: true, act: () => open('delete') },
  ];
  return <Menu label={`Actions for ${link.code}`} items={canWrite ? all : [qr]} />;
}

export interface LinkDialogProps {
  link: Link;
  onClose(): void;
}

export function LinkDialog({ name, ...props }: LinkDialogProps & { name: string | undefined }) {
  const { canWrite } = useSession();
  if (name === 'qr') return <QrDialog {...props} />;
  if (name === 'edit' && canWrite) return <EditDialog {...props} />;
  return name === 'delete' && canWrite ? <DeleteDialog {...props} /> : null;
}

function DeleteDialog({ link, onClose }: LinkDialogProps) {
  const { api } = useSession();
  const [purge, setPurge] = useState(false);

  async function remove() {
    await api.deleteLink(link.code, { ...onDomain(link), purge });
    toast('Link deleted');
    if (location.pathname.startsWith('/links/')) navigate('/', { replace: true });
    queries.removeQueries({ queryKey: linkQueryKey(link), type: 'inactive' });
    await queries.invalidateQueries({ queryKey: ['links'] });
  }

  return (
    <Confirm title="Delete this link?" action="Delete" act={remove} onClose={onClose}>
      <p>
        <strong>{readableUrl(link)}</strong> stops working at once, wherever it has been shared. To stop it for a while,
        disable it instead.
      </p>
      <Checkbox label="Also erase its history and stats" value={purge} set={setPurge} />
    </Confirm>
  );
}
