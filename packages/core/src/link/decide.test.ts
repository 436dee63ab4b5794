import fc from 'fast-check';
import { Problem } from '../problem.ts';
import { decide, evolve } from './decide.ts';

const ann = { keyId: 'k1', owner: 'ann', role: 'writer' };
const bob = { keyId: 'k2', owner: 'bob', role: 'writer' };
const admin = { keyId: 'k3', owner: 'ops', role: 'admin' };

const url = 'https://example.com/';
const shorten = (draft = {}, id = '1') => ({ type: 'Shorten', id, code: 'c', draft: { url, ...draft } });
const edit = (changes, ifVersions?) => ({ type: 'Edit', code: 'c', changes, ifVersions });
const remove = { type: 'Delete', code: 'c' };
const purge = { type: 'Purge', code: 'c' };

/** What comes of a command after Ann's earlier ones: an event, none, or the code of a refusal. */
const given = (...earlier) => ({
  when(command, caller = ann) {
    const state = earlier.reduce(
      (state, next) => evolve(state, decide(next, state, { caller: ann, time: 1 })),
      undefined,
    );
    return outcome(command, state, caller);
  },
});

function outcome(command, state, caller) {
  try {
    return decide(command, state, { caller, time: 2 });
  } catch (error) {
    if (error instanceof Problem) return error.code;
    throw error;
  }
}

test('a free code becomes a link', () => {
  const link = { id: '1', code: 'c', domain: '', url, owner: 'ann', version: 1, createdAt: 2, updatedAt: 2 };
  expect(given().when(shorten())).toMatchObject({ type: 'UrlShortened', actor: 'k1', time: 2, link });
});

test('a code is taken for all, and once deleted for all but its owner', () => {
  expect(given(shorten()).when(shorten())).toBe('alias_taken');
  expect(given(shorten(), remove).when(shorten(), bob)).toBe('alias_taken');
  expect(given(shorten(), purge).when(shorten(), admin)).toBe('alias_taken');
  const { link } = given(shorten({ title: 'old' }), remove).when(shorten({}, '2'));
  expect(link).toMatchObject({ id: '2', version: 3, title: null, deleted: false });
});

test('an edit changes what it names, or makes no event', () => {
  const link = { title: 'new', tags: ['t'], owner: 'ann', version: 2, createdAt: 1, updatedAt: 2 };
  const before = given(shorten({ tags: ['t'] }));
  expect(before.when(edit({ title: 'new' }), admin)).toMatchObject({ type: 'UrlUpdated', actor: 'k3', link });
  expect(before.when(edit({ tags: ['t'], title: null }))).toBeUndefined();
  expect(before.when(edit({}, [2]))).toBe('version_mismatch');
});

test('an earlier link is purged behind the latest, and never over a link that has taken the code since', () => {
  const earlier = given(shorten({ title: 'old' })).when(remove).link;
  const command = { type: 'PurgeEarlier', code: 'c', earlier };
  const lives = [shorten(), remove, shorten({}, '2')];
  const link = { id: '1', version: 5, url: '', title: null, purged: true };
  expect(given(...lives, purge).when(command)).toMatchObject({ type: 'UrlDeleted', link });
  expect(given(...lives, purge, shorten({}, '3')).when(command)).toBe('version_mismatch');
});

test("a missing, deleted or another owner's link cannot be changed", () => {
  expect(given().when(purge)).toBe('not_found');
  expect(given(shorten(), remove).when(edit({ title: 't' }))).toBe('not_found');
  expect(given(shorten(), remove).when(remove)).toBe('not_found');
  expect(given(shorten()).when(edit({}, [9]), bob)).toBe('not_found');
});

test('a purge leaves nothing that the owner wrote, and a second one makes no event', () => {
  const secrets = { url: `${url}secret`, title: 'secret', tags: ['secret'], passwordHash: 'secret' };
  const made = shorten({ ...secrets, domain: 'd.example', rules: [{ weight: 1, url: secrets.url }] });
  for (const event of [given(made).when(purge), given(made, remove).when(purge)]) {
    expect(event).toMatchObject({ type: 'UrlDeleted', link: { id: '1', domain: 'd.example', purged: true } });
    expect(JSON.stringify(event)).not.toContain('secret');
  }
  expect(given(made, purge).when(purge)).toBeUndefined();
});

test.each([
  { notBefore: 5, expiresAt: 5 },
  { rules: [{ weight: 0, url }] },
  {
    rules: [
      { weight: 1, url },
      { when: {}, url },
    ],
  },
])('a link cannot have %j', (settings) => {
  expect(given().when(shorten(settings))).toBe('invalid_request');
  expect(given(shorten()).when(edit(settings))).toBe('invalid_request');
});

test('whatever is asked, versions rise by one, a code keeps its owner, and events replay in any order', () => {
  const command = fc.oneof(
    fc.constantFrom(shorten(), remove, purge),
    fc.string().map((title) => edit({ title })),
  );
  const steps = fc.array(fc.tuple(command, fc.constantFrom(ann, bob, admin), fc.nat()), { maxLength: 40 });
  const property = fc.property(steps, (steps) => {
    let state;
    const made = [];
    for (const [command, caller, place] of steps) {
      const event = outcome(command, state, caller);
      if (typeof event !== 'object') continue;
      expect(event.link).toMatchObject({ version: made.length + 1, owner: state?.owner ?? caller.owner });
      expect(caller === admin || caller.owner === event.link.owner).toBe(true);
      made.push({ event, place });
      state = evolve(state, event);
    }
    const shuffled = made.toSorted((a, b) => a.place - b.place).map(({ event }) => event);
    expect([...shuffled, ...shuffled].reduce(evolve, undefined)).toEqual(state);
  });
  fc.assert(property, { seed: 1 });
});

test('a link stays small enough for a Kafka record', () => {
  const rules = (count) => ({ rules: Array(count).fill({ weight: 1, url: url.padEnd(8192, 'x') }) });
  expect(given().when(shorten(rules(30)))).toMatchObject({ type: 'UrlShortened' });
  expect(given().when(shorten(rules(33)))).toBe('invalid_request');
});
