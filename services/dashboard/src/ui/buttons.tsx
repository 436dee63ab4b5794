import copy from 'copy-to-clipboard';
import { Check, Copy, type LucideIcon } from 'lucide-preact';
import type { Ref } from 'preact';
import { useState } from 'preact/hooks';
import { toast } from './toast.tsx';

export const IconButton = ({ icon: Icon, label, onClick }: { icon: LucideIcon; label: string; onClick(): void }) => (
  <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
    <Icon />
  </button>
);

interface CopyProps {
  text: string;
  /** A full button with a caption, in place of an icon. */
  prominent?: boolean;
  buttonRef?: Ref<HTMLButtonElement>;
}

export function CopyButton({ text, prominent, buttonRef }: CopyProps) {
  const [copied, setCopied] = useState(false);
  async function onClick() {
    if (!(await copy(text))) return toast(new Error('The browser did not allow copying.'));
    setCopied(true);
    setTimeout(() => setCopied(false), 2000);
  }
  const Icon = copied ? Check : Copy;
  if (!prominent) return <IconButton icon={Icon} label={copied ? 'Copied' : `Copy ${text}`} onClick={onClick} />;
  return (
    <button type="button" class="button primary" aria-live="polite" ref={buttonRef} onClick={onClick}>
      <Icon /> {copied ? 'Copied' : 'Copy'}
    </button>
  );
}
