import { useState } from 'preact/hooks';
import { Checkbox, Form, TextField } from '../ui/fields.tsx';
import { useTitle } from '../ui/page.tsx';
import logo from './logo.svg';
import { connect, isProblem, signedOutBecause, signIn } from './session.ts';

export function SignIn() {
  const [key, setKey] = useState('');
  const [remember, setRemember] = useState(false);
  const [error, setError] = useState(signedOutBecause.value);
  const [busy, setBusy] = useState(false);
  useTitle('Sign in');

  async function submit() {
    setBusy(true);
    try {
      signIn(key.trim(), await connect(key).getCaller(), remember);
    } catch (failure) {
      setError(isProblem(failure, 'unauthorized') ? 'This server knows no such key.' : (failure as Error).message);
      setBusy(false);
    }
  }

  return (
    <main class="gate">
      <img src={logo} alt="" width="44" height="44" />
      <h1>Sign in to Shortwire</h1>
      <Form class="card stack" busy={busy} onSubmit={submit}>
        <TextField
          label="API key"
          type="password"
          autocomplete="current-password"
          required
          autofocus
          value={key}
          set={setKey}
          error={error}
        />
        <Checkbox label="Stay signed in on this device" value={remember} set={setRemember} />
        <button type="submit" class="button primary">
          Sign in
        </button>
      </Form>
      <p class="hint">First time here? The server printed where its admin key is when it started.</p>
    </main>
  );
}
