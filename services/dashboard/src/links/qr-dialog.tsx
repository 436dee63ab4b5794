import type { Link } from '@shortwire/sdk';
import { useQuery } from '@tanstack/preact-query';
import { Download } from 'lucide-preact';
import { useEffect, useMemo } from 'preact/hooks';
import { onDomain } from '../shell/address.ts';
import { useSession } from '../shell/session.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Loaded } from '../ui/states.tsx';
import { readableUrl } from './link-parts.tsx';

const FORMATS = ['svg', 'png'] as const;

export function QrDialog({ link, onClose }: { link: Link; onClose(): void }) {
  const { api } = useSession();
  const query = useQuery({
    queryKey: ['qr', link.shortUrl],
    queryFn: () =>
      Promise.all(FORMATS.map((format) => api.getLinkQr(link.code, { ...onDomain(link), format, size: 1024 }))),
    staleTime: Infinity,
  });
  const urls = useMemo(() => query.data?.map((image) => URL.createObjectURL(image)) ?? [], [query.data]);
  useEffect(() => () => urls.forEach(URL.revokeObjectURL), [urls]);

  return (
    <Dialog title="QR code" onClose={onClose}>
      <div class="dialog-body qr">
        <Loaded query={query} shape="block">
          {() => <img src={urls[0]} alt={`QR code of ${link.shortUrl}`} width="240" height="240" />}
        </Loaded>
        <strong>{readableUrl(link)}</strong>
      </div>
      <div class="dialog-foot">
        {FORMATS.map((format, index) => (
          <a key={format} class="button" href={urls[index]} download={`${link.code.replaceAll('/', '-')}.${format}`}>
            <Download /> Download {format.toUpperCase()}
          </a>
        ))}
      </div>
    </Dialog>
  );
}
