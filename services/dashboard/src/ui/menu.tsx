import { EllipsisVertical, type LucideIcon } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';

export interface MenuItem {
  label: string;
  icon: LucideIcon;
  danger?: boolean;
  act(): void;
}

export function Menu({ label, items }: { label: string; items: MenuItem[] }) {
  const [open, setOpen] = useState(false);
  const menu = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLButtonElement>(null);

  function close() {
    setOpen(false);
    opener.current?.focus();
  }

  useEffect(() => {
    if (!open) return;
    menu.current?.lastElementChild?.scrollIntoView({ block: 'nearest' });
    const closing = new AbortController();
    const leave = ({ target }: Event) => menu.current?.contains(target as Node) || setOpen(false);
    addEventListener('pointerdown', leave, closing);
    addEventListener('focusin', leave, closing);
    addEventListener('keydown', ({ key }) => key === 'Escape' && close(), closing);
    return () => closing.abort();
  }, [open]);

  return (
    <div class="menu" ref={menu}>
      <button
        type="button"
        class="icon-button"
        aria-label={label}
        aria-expanded={open}
        ref={opener}
        onClick={() => setOpen(!open)}
      >
        <EllipsisVertical />
      </button>
      {open && (
        <div class="menu-items">
          {items.map(({ label, icon: Icon, danger, act }) => (
            <button
              key={label}
              type="button"
              class={danger ? 'danger' : undefined}
              onClick={() => {
                close();
                act();
              }}
            >
              <Icon /> {label}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
