import { ApiError } from '@shortwire/sdk';

const FIELD_OF_CODE: Partial<Record<ApiError['code'], string>> = {
  invalid_url: 'url',
  denied_host: 'url',
  invalid_alias: 'alias',
  alias_taken: 'alias',
  unknown_domain: 'domain',
};

/** What the forms call the API's fields. */
export const LABELS: Record<string, string> = {
  url: 'Destination',
  alias: 'Alias',
  domain: 'Domain',
  title: 'Title',
  tags: 'Tags',
  notBefore: 'Starts',
  expiresAt: 'Expires',
  maxClicks: 'Click limit',
  password: 'Password',
  redirectStatus: 'Redirect',
  forwardQuery: 'Forward the query',
  rules: 'Routing',
  name: 'Name',
  owner: 'Owner',
  rateLimit: 'Rate limit',
  host: 'Host',
};

/** By the field that each is about, such as `alias` or `rules[2]`; under `form` if it is about none. */
export type FormErrors = Record<string, string | undefined>;

const PATH = /(In )?"(\w+)(\[\d+\])?([\w.[\]]*)"(: )?/g;

/** Finds the field that a refusal names, and words it as the form does. */
export function toFormErrors(error: Error | null): FormErrors {
  if (!error) return {};
  if (!(error instanceof ApiError)) return { form: error.message };
  const { code, message } = error;
  const fixed = FIELD_OF_CODE[code];
  const namesField = code === 'invalid_request' || message.startsWith('In "rules');
  const [, , name = '', index = ''] = (namesField && [...message.matchAll(PATH)][0]) || [];
  if (!LABELS[name]) return { [fixed ?? 'form']: message };
  const worded = message.replace(PATH, (whole, before = '', field: string, _index, rest: string, colon) => {
    if (before && colon) return '';
    const label = /\w+(?=(\[\d+\])?$)/.exec(rest)?.[0] ?? LABELS[field];
    return label ? `${before}“${label}”` : whole;
  });
  return { [name === 'rules' ? name + index : name]: worded };
}
