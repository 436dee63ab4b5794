import { signal } from '@preact/signals';
import { ApiError, type Caller, Shortwire } from '@shortwire/sdk';
import { MutationCache, QueryCache, QueryClient } from '@tanstack/preact-query';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';

const STORED_KEY = 'shortwire.key';

export const apiKey = signal(sessionStorage.getItem(STORED_KEY) ?? localStorage.getItem(STORED_KEY));
/** Why the last session ended, unless the user ended it. */
export const signedOutBecause = signal<string | undefined>(undefined);

export const connect = (key: string) => new Shortwire({ url: location.origin, key, retryForMs: 2000 });

export const isProblem = (error: unknown, code: ApiError['code']): boolean =>
  error instanceof ApiError && error.code === code;

export function signOutIfRefused(error: unknown) {
  if (isProblem(error, 'unauthorized')) signOut('Your key is no longer valid. Sign in with another.');
}

export const queries = new QueryClient({
  queryCache: new QueryCache({ onError: signOutIfRefused }),
  mutationCache: new MutationCache({ onError: signOutIfRefused }),
  // The SDK retries. A server on this machine answers with the network down too.
  defaultOptions: {
    queries: { retry: false, networkMode: 'always', gcTime: 60_000 },
    mutations: { networkMode: 'always' },
  },
});

export function signIn(key: string, caller: Caller, remember: boolean) {
  (remember ? localStorage : sessionStorage).setItem(STORED_KEY, key);
  queries.clear();
  queries.setQueryData(['caller'], caller);
  apiKey.value = key;
}

export function signOut(because?: string) {
  for (const storage of [localStorage, sessionStorage]) storage.removeItem(STORED_KEY);
  signedOutBecause.value = because;
  apiKey.value = null;
}

// Signing out in one tab signs out all that share the stored key.
addEventListener('storage', ({ key, oldValue, newValue }) => {
  if (key === STORED_KEY && newValue === null && oldValue === apiKey.value) signOut();
});

interface Session {
  api: Shortwire;
  caller: Caller;
  isAdmin: boolean;
  canWrite: boolean;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export const useSession = () => useContext(SessionContext) as Session;
