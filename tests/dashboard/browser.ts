import { chromium } from 'playwright-core';
import { chromiumPath, eventually } from '../support/index.ts';

/** One Chromium for a suite. Each `open` is a new visitor, and a test fails if its console shows an error. */
export function useBrowser(deployment) {
  let browser;
  let visits = [];
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: chromiumPath, args: ['--disable-quic'] });
  });
  afterAll(() => browser?.close());
  afterEach(async () => {
    const ended = visits;
    visits = [];
    await Promise.all(ended.map(({ context }) => context.close()));
    expect(ended.flatMap(({ errors }) => errors)).toEqual([]);
  });

  /** `key: null` stays signed out. `refusals` are the failed requests that the test provokes, which the browser logs. */
  return async function open(path, { key = deployment.adminKey, refusals = [], ...options } = {}) {
    const baseURL = deployment.process('query').apiUrl;
    const permissions = ['clipboard-read', 'clipboard-write'];
    const context = await browser.newContext({
      baseURL,
      permissions,
      locale: 'en-US',
      reducedMotion: 'reduce',
      ...options,
    });
    const errors = [];
    visits.push({ context, errors });
    const page = await context.newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      const expected = refusals.some((refusal) => message.text().includes(String(refusal)));
      if (message.type() === 'error' && !expected) errors.push(message.text());
    });
    await page.goto(path);
    if (key !== null) await signIn(page, key);
    return page;
  };
}

export async function signIn(page, key) {
  await page.getByLabel('API key').fill(key);
  await page.keyboard.press('Enter');
  await page.getByRole('navigation', { name: 'Views' }).waitFor();
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const field = (scope, label) => scope.getByLabel(label, { exact: true });
export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const rows = (page) => page.getByRole('list', { name: 'Links' }).getByRole('listitem');

export const expectText = (locator, text) => eventually(async () => expect(await locator.textContent()).toMatch(text));
export const expectCount = (locator, count) => eventually(async () => expect(await locator.count()).toBe(count));

/** The error that a screen reader gives with a control. */
export const expectError = (control, text) =>
  eventually(async () => {
    expect(await control.getAttribute('aria-invalid')).toBe('true');
    expect(await control.evaluate((element) => element.ariaDescribedByElements[0].textContent)).toMatch(text);
  });
