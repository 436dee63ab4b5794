import fc from 'fast-check';

const pieces = (...choices) => fc.array(fc.constantFrom(...choices), { maxLength: 8 }).map((list) => list.join(''));

const odd = pieces(
  ...'a Z 0 / // . .. - _ ~ ! $ & \' ( ) * + , ; = : @ [ ] | ^ { } ` " < > \\ % %20 %2B %2b %25 %2F %zz %00 %0D%0A %C3%A9'.split(
    ' ',
  ),
  ' ',
  ...'é e\u0301 ß Ω я 日本語 한국 عربى हिन्दी 🎉 👩‍👩‍👧'.split(' '),
);
const host = fc.constantFrom(
  ...'example.com EXAMPLE.org www.example.net. under_score.example.com bücher.example 例え.example xn--bcher-kva.example 192.0.2.7 [2001:DB8::1] intranet'.split(
    ' ',
  ),
);
const long = fc.oneof(
  { weight: 30, arbitrary: fc.constant(0) },
  { weight: 1, arbitrary: fc.integer({ min: 500, max: 6000 }) },
);

const parts = fc.record({
  scheme: fc.constantFrom('http', 'https', 'HTTPS'),
  host,
  port: fc.constantFrom('', '', ':80', ':443', ':8443'),
  path: odd,
  query: fc.option(
    fc.oneof(odd, fc.constantFrom('a&b=1&b=2', 'q=a+b%2Bc', 'x[]=1&x[]=2', '', 'u=https://example.org/?a=1')),
  ),
  fragment: fc.option(odd),
  long,
});

/** URLs as people paste them. Each has another `href`. */
export const variedUrls = (count) =>
  fc
    .sample(parts, { seed: 20_270_103, numRuns: count })
    .map(({ scheme, host, port, path, query, fragment, long }, index) => {
      const rest = `${query === null ? '' : `?${query}`}${fragment === null ? '' : `#${fragment}`}`;
      return `${scheme}://${host}${port}/${path}/${index}${'x'.repeat(long)}${rest}`;
    });
