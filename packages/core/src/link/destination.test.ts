import fc from 'fast-check';
import { Problem } from '../problem.ts';
import { parseDestination } from './destination.ts';

const policy = {
  base: new URL('https://sho.rt/a'),
  domains: new Set(['go.example']),
  denied: new Set(['bad.example']),
  extraSchemes: ['mailto', 'javascript'],
};

test.each([
  ['', /empty/],
  ['example.com', /no scheme/],
  ['example.com:8080/page', /no scheme/],
  ['localhost:3000', /no scheme/],
  ['//example.com/?u=https://x', /no scheme/],
  ['https://', /no valid host/],
  ['https://example.com:99999/', /no valid host/],
  ['ftp://example.com/', /"ftp" is not allowed/],
  [' Java\tScript:alert(1)', /"javascript" is not allowed/],
  ['https://bank.example@example.com/', /user name/],
  [`https://example.com/${'é'.repeat(1400)}`, /too long/],
  ['http://SHO.RT./a/code', /short link/],
  ['https://sho.rt/b/../a/code', /short link/],
  ['https://go.example/code', /short link/],
  ['https://x.bad.example/', /does not allow/],
])('refusal %#', (typed, cause) => {
  expect(() => parseDestination(typed, policy)).toThrow(cause);
});

test.each(['https://sho.rt/about', 'https://sho.rt/a/', 'https://sho.rt:8443/a/x', 'mailto:ann@example.com'])(
  '%s is kept',
  (url) => expect(parseDestination(url, policy)).toBe(url),
);

test('any text is refused with a reason, or comes out as an href that is safe in a header and stays as it is', () => {
  const start = fc.constantFrom('', 'https://', 'https://example.com/', 'http://a/?', 'http://a/#', 'mailto:');
  const property = fc.property(start, fc.oneof(fc.string(), fc.string({ unit: 'binary' })), (start, rest) => {
    let href;
    try {
      href = parseDestination(start + rest, policy);
    } catch (error) {
      return expect(error).toBeInstanceOf(Problem);
    }
    expect(href).toBe(new URL(start + rest).href);
    expect(href).toMatch(/^[ -~]+$/);
    expect(parseDestination(href, policy)).toBe(href);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
