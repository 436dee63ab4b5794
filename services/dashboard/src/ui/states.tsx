import type { UseQueryResult } from '@tanstack/preact-query';
import { CloudOff, type LucideIcon, TriangleAlert } from 'lucide-preact';
import type { ComponentChildren } from 'preact';

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  text: string;
  children?: ComponentChildren;
}

export const Empty = ({ icon: Icon, title, text, children }: EmptyProps) => (
  <div class="empty">
    <span class="empty-icon">
      <Icon />
    </span>
    <strong>{title}</strong>
    <p>{text}</p>
    {children}
  </div>
);

export const Failed = ({ error, retry }: { error: Error; retry(): unknown }) => (
  <div class="card" role="alert">
    <Empty icon={CloudOff} title="This could not be loaded" text={error.message}>
      <button type="button" class="button" onClick={() => retry()}>
        Try again
      </button>
    </Empty>
  </div>
);

/** In a long form, a notice may be out of sight of the button that caused it. */
const reveal = (notice: HTMLElement | null) => {
  queueMicrotask(() => notice?.closest('form') && notice.scrollIntoView({ block: 'nearest' }));
};

export const Notice = ({ children }: { children: ComponentChildren }) => (
  <div class="notice" role="alert" ref={reveal}>
    <TriangleAlert />
    <div>{children}</div>
  </div>
);

interface LoadedProps<T> {
  query: UseQueryResult<T>;
  /** The outline to show while it loads. */
  shape?: 'rows' | 'block';
  children(data: T): ComponentChildren;
}

/** What a query has loaded. If a refresh fails, the last answer stays, under a notice. */
export function Loaded<T>({ query: { data, error, refetch }, shape = 'rows', children }: LoadedProps<T>) {
  if (data === undefined && error) return <Failed error={error} retry={refetch} />;
  if (data === undefined) return <div class={`skeleton ${shape}`} role="status" aria-label="Loading" />;
  return (
    <>
      {error && <Notice>This may be out of date. {error.message}</Notice>}
      {children(data)}
    </>
  );
}
