import { useMutation } from '@tanstack/preact-query';
import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './buttons.tsx';
import { Form } from './fields.tsx';
import { Notice } from './states.tsx';

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, wide, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => void setTimeout(() => opener?.focus({ preventScroll: true }));
  }, []);

  return (
    <dialog class={wide ? 'wide' : undefined} aria-label={title} ref={dialog} onClose={onClose}>
      <div class="dialog-head">
        <h2 class="clip">{title}</h2>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}

interface FormDialogProps extends DialogProps {
  action: string;
  danger?: boolean;
  busy: boolean;
  onSubmit(): void;
}

export const FormDialog = ({ action, danger, busy, onSubmit, children, ...dialog }: FormDialogProps) => (
  <Dialog {...dialog}>
    <Form busy={busy} onSubmit={onSubmit}>
      <div class="dialog-body stack">{children}</div>
      <div class="dialog-foot">
        <button type="button" class="button" onClick={dialog.onClose}>
          Cancel
        </button>
        <button type="submit" class={danger ? 'button destructive' : 'button primary'}>
          {action}
        </button>
      </div>
    </Form>
  </Dialog>
);

/** Asks before something that cannot be undone, and stays open to tell if it failed. */
export function Confirm({ act, children, ...dialog }: DialogProps & { action: string; act(): Promise<unknown> }) {
  const { mutate, isPending, error } = useMutation({ mutationFn: act, onSuccess: dialog.onClose });
  return (
    <FormDialog {...dialog} danger busy={isPending} onSubmit={() => mutate()}>
      {children}
      {error && <Notice>{error.message}</Notice>}
    </FormDialog>
  );
}
