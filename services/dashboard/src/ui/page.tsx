import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

export function useTitle(title: string) {
  useEffect(() => {
    document.title = `${title} · Shortwire`;
  }, [title]);
}

interface PageProps {
  title: string;
  /** What stands before the title. */
  crumb?: ComponentChildren;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Page({ title, crumb, actions, children }: PageProps) {
  const view = useRef<HTMLElement>(null);
  useTitle(title);
  // As after a page load, keyboard and screen reader go on from the top of the new view.
  useEffect(() => {
    scrollTo(0, 0);
    if (!view.current?.contains(document.activeElement)) view.current?.focus({ preventScroll: true });
  }, []);

  return (
    <main id="view" class="view" tabIndex={-1} ref={view}>
      <div class="view-head">
        <div class="view-title">
          {crumb}
          <h1 class="clip">{title}</h1>
        </div>
        {actions}
      </div>
      <div class="view-body">{children}</div>
    </main>
  );
}

export function Card({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <section class="card" aria-label={title}>
      <div class="card-head">
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
