import { computed, effect, signal } from '@preact/signals';

const STORED_THEME = 'shortwire.theme';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const system = signal(prefersDark.matches ? 'dark' : 'light');
const chosen = signal(localStorage.getItem(STORED_THEME));

prefersDark.addEventListener('change', ({ matches }) => {
  system.value = matches ? 'dark' : 'light';
});

export const theme = computed(() => chosen.value ?? system.value);

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

/** Switching back to the system's theme follows the system again. */
export function switchTheme() {
  const next = theme.value === 'dark' ? 'light' : 'dark';
  chosen.value = next === system.value ? null : next;
  if (chosen.value) localStorage.setItem(STORED_THEME, next);
  else localStorage.removeItem(STORED_THEME);
}
