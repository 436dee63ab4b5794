import { signal } from '@preact/signals';
import { CircleCheck, TriangleAlert } from 'lucide-preact';

const SHOWN_MS = { done: 3000, failed: 8000 };

const shown = signal<{ text: string; failed: boolean } | undefined>(undefined);
let timer: number | undefined;

/** Tells of an action's outcome, where no field or dialog is there to tell it. */
export function toast(outcome: string | Error) {
  const failed = typeof outcome !== 'string';
  shown.value = { text: failed ? outcome.message : outcome, failed };
  clearTimeout(timer);
  timer = window.setTimeout(
    () => {
      shown.value = undefined;
    },
    failed ? SHOWN_MS.failed : SHOWN_MS.done,
  );
}

export const Toast = () => (
  <div class="toast" role="status">
    {shown.value && (
      <p>
        {shown.value.failed ? <TriangleAlert /> : <CircleCheck />} {shown.value.text}
      </p>
    )}
  </div>
);
