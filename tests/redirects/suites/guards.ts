import { linkPath } from '../../api/client.ts';
import { eventually } from '../../support/index.ts';
import { ADDRESSES, AGENTS, PREVIEWERS } from '../agents.ts';
import { visitor } from '../visitor.ts';

const form = (password, headers?) => ({
  method: 'POST',
  headers: { 'content-type': 'application/x-www-form-urlencoded', ...headers },
  body: String(new URLSearchParams({ password })),
});

export function guards(deployment) {
  const { api, visit, status, expectClicks } = visitor(deployment);

  function expectSecretKept(answer, link, status) {
    expect(answer.status).toBe(status);
    expect(JSON.stringify(answer.headers) + answer.text).not.toContain(new URL(link.url).pathname);
  }

  test('a password link shows a form, and redirects only with the password', async () => {
    const link = await api.create({ password: 'sésame & co', forwardQuery: true, redirectStatus: 301 });
    expect((await visit(link)).text).toContain('name="password"');
    for (const rest of ['', '+', '?password=s%C3%A9same+%26+co']) expectSecretKept(await visit(link, rest), link, 200);
    expectSecretKept(await visit(link, '', { method: 'HEAD' }), link, 200);
    expectSecretKept(await visit(link, '', form('wrong')), link, 403);
    expectSecretKept(await visit(link, '', form('x'.repeat(20_000))), link, 413);
    expect(await visit(link, '?a=1', form('sésame & co'.normalize('NFD')))).toMatchObject({
      status: 303,
      headers: { location: `${link.url}?a=1`, 'cache-control': 'no-store' },
    });
    expectSecretKept(await visit(link, '', form('')), link, 403);
    await expectClicks(link, 1);
  });

  test('a password may come in a multipart form or as JSON, and a body without one is told so', async () => {
    const link = await api.create({ password: 'sésame' });
    const post = (type, body) => status(link, '', { method: 'POST', headers: { 'content-type': type }, body });
    const parts = '--b\r\nContent-Disposition: form-data; name="password"\r\n\r\nsésame\r\n--b--\r\n';
    expect(await post('multipart/form-data; boundary=b', parts)).toBe(303);
    expect(await post('application/json', '{"password": "sésame"}')).toBe(303);
    expect(await post('application/json', '{"password": "wrong"}')).toBe(403);
    for (const type of ['multipart/form-data; boundary=b', 'application/json', 'application/x-www-form-urlencoded']) {
      for (const body of ['', 'null', 'pass=1']) expect(await post(type, body)).toBe(400);
    }
  });

  test('an old password stops working', async () => {
    const link = await api.create({ password: 'first' });
    expect(await status(link, '', form('first'))).toBe(303);
    await api.patch(linkPath(link), { password: 'second' });
    expect(await status(link, '', form('first'))).not.toBe(303);
    await eventually(async () => expect(await status(link, '', form('second'))).toBe(303));
  });

  test('guesses sent together are throttled, for that visitor alone', async () => {
    const link = await api.create({ password: 'right' });
    const stranger = { 'x-forwarded-for': ADDRESSES.gb };
    expect(await status(link, '', form('right', stranger))).toBe(303);
    const statuses = await Promise.all(Array.from({ length: 40 }, (_, n) => status(link, '', form(`guess ${n}`))));
    expect(statuses.filter((code) => code === 403)).toHaveLength(10);
    expect(await visit(link, '', form('right'))).toMatchObject({ status: 429, headers: { 'retry-after': '60' } });
    expect(await status(link, '', form('right', stranger))).toBe(303);
  });

  test("guesses that wait at one link do not hold up another link's visitor", async () => {
    const [besieged, other] = [await api.create({ password: 'right' }), await api.create({ password: 'right' })];
    let answered = 0;
    const guesses = Array.from({ length: 10 }, (_, n) =>
      status(besieged, '', form(`guess ${n}`)).then(() => answered++),
    );
    await Promise.race(guesses);
    expect(await status(other, '', form('right'))).toBe(303);
    expect(answered).toBeLessThan(guesses.length);
    await Promise.all(guesses);
  });

  test('HEAD, the preview and chat apps neither use a one-time link nor learn where it leads', async () => {
    const link = await api.create({ maxClicks: 1 });
    expectSecretKept(await visit(link, '', { method: 'HEAD' }), link, 200);
    expectSecretKept(await visit(link, '+', { headers: { accept: 'text/plain' } }), link, 200);
    for (const agent of PREVIEWERS)
      expectSecretKept(await visit(link, '', { headers: { 'user-agent': agent } }), link, 200);
    expect(await status(link, '', { headers: { 'user-agent': AGENTS.iphone } })).toBe(302);
    expect([await status(link, '', { method: 'HEAD' }), await status(link)]).toEqual([410, 410]);
    await expectClicks(link, 1);
  });

  test.each(['curl/8.5.0', 'node', 'python-requests/2.32.3'])('%s can use a one-time link', async (agent) => {
    const link = await api.create({ maxClicks: 1 });
    expect(await status(link, '', { headers: { 'user-agent': agent } })).toBe(302);
  });

  test('raising a limit gives only the difference, and imported clicks count towards it', async () => {
    const link = await api.create({ maxClicks: 3, importedClicks: 2 });
    expect([await status(link), await status(link)]).toEqual([302, 410]);
    await api.patch(linkPath(link), { maxClicks: 4 });
    await eventually(async () => expect(await status(link)).toBe(302));
    expect(await status(link)).toBe(410);
  });

  test('a wrong password uses up no click', async () => {
    const link = await api.create({ maxClicks: 1, password: 'right' });
    const statuses = [];
    for (const password of ['wrong', 'right', 'right']) statuses.push(await status(link, '', form(password)));
    expect(statuses).toEqual([403, 303, 410]);
  });
}
