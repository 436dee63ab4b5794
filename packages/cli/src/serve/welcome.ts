const quoted = (text: string) => (/^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`);

interface Places {
  baseUrl: string;
  apiUrl: string;
  hasDashboard: boolean;
  keyFile?: string;
}

/** What a person needs to make a first link. It goes to stderr, which leaves stdout to the log. */
export function welcome({ baseUrl, apiUrl, hasDashboard, keyFile }: Places): string {
  const key = keyFile ? `$(cat ${quoted(keyFile)})` : '$SHORTWIRE_ADMIN_KEY';
  return `
  Shortwire is running.

  Dashboard    ${hasDashboard ? apiUrl : 'on the API port of a process with the role query'}
  Short links  ${baseUrl}
  API          ${apiUrl}
  Admin key    ${keyFile ? `in ${keyFile}` : 'the one in SHORTWIRE_ADMIN_KEY'}

  Shorten a URL:

  curl ${apiUrl}/v1/links -H "Authorization: Bearer ${key}" -H 'Content-Type: text/plain' -H 'Accept: text/plain' -d https://example.com/a/long/address

`;
}
