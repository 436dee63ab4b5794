import { Fatal } from '@shortwire/core/fatal';
import { ApiError, ConnectionError, UnexpectedResponseError } from '@shortwire/sdk';

/** One line that says what went wrong and what to do. Any other error is a bug, and is thrown on with its stack. */
export function explain(error: unknown): string {
  if (error instanceof ApiError && error.code === 'unauthorized') {
    return 'The server does not know this API key. Set SHORTWIRE_KEY to one from "shortwire keys create", or to the admin key.';
  }
  if (error instanceof ConnectionError) {
    return `${error.message} Start the server with "shortwire serve", or set SHORTWIRE_URL to where it runs.`;
  }
  if (error instanceof UnexpectedResponseError) {
    return `${error.message} Set SHORTWIRE_URL to the API's address: port 8081 by default, not that of the short links.`;
  }
  if (error instanceof ApiError) return error.message.replace('add ?domain=', 'add --domain HOST');
  if (error instanceof Fatal) return error.message;
  throw error;
}
