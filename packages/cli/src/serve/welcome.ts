const quoted = (text: string) => (/^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`);

/** What a person needs to make a first link. It goes to stderr, which leaves stdout to the log. */
export function welcome({ baseUrl, apiUrl, keyFile }: { baseUrl: string; apiUrl: string; keyFile?: string }): string {
  const key = keyFile ? `$(cat ${quoted(keyFile)})` : '$SHORTWIRE_ADMIN_KEY';
  return `
  Shortwire is running.

  Short links  ${baseUrl}
  API          ${apiUrl}
  Admin key    ${keyFile ? `in ${keyFile}` : 'the one in SHORTWIRE_ADMIN_KEY'}

  Shorten a URL:

  curl ${apiUrl}/v1/links -H "Authorization: Bearer ${key}" -H 'Content-Type: text/plain' -H 'Accept: text/plain' -d https://example.com/a/long/address

`;
}
