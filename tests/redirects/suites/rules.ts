import { inParallel } from '../../support/crowd.ts';
import { ADDRESSES, AGENTS } from '../agents.ts';
import { visitor } from '../visitor.ts';

const to = (name) => `https://example.com/${name}`;

export function rules(deployment) {
  const { api, location } = visitor(deployment);
  let link;

  beforeAll(async () => {
    const conditions = {
      'german-ios': { country: ['DE', 'AT'], os: ['ios'] },
      tablet: { device: ['tablet'] },
      british: { country: ['GB'] },
      portuguese: { language: ['pt'] },
      swiss: { language: ['de-CH'] },
      ios: { os: ['ios'] },
      mobile: { device: ['mobile'] },
      mac: { os: ['macos'], device: ['desktop'] },
      pc: { os: ['windows', 'linux'] },
    };
    link = await api.create({
      url: to('other'),
      rules: Object.entries(conditions).map(([name, when]) => ({ when, url: to(name) })),
    });
  });

  test.each([
    ['german-ios', { 'user-agent': AGENTS.iphone, 'x-forwarded-for': ADDRESSES.de }],
    ['ios', { 'user-agent': AGENTS.iphone, 'x-forwarded-for': ADDRESSES.us }],
    ['tablet', { 'user-agent': AGENTS.ipad }],
    ['mobile', { 'user-agent': AGENTS.android }],
    ['mac', { 'user-agent': AGENTS.mac }],
    ['pc', { 'user-agent': AGENTS.windows }],
    ['pc', { 'user-agent': AGENTS.linux }],
    ['british', { 'x-forwarded-for': `${ADDRESSES.us}, ${ADDRESSES.gb}:51000` }],
    ['other', { 'x-forwarded-for': `${ADDRESSES.gb}, ${ADDRESSES.us}` }],
    ['portuguese', { 'accept-language': 'pt-BR,en;q=0.8' }],
    ['portuguese', { 'accept-language': 'en;q=0.5, PT;q=0.9' }],
    ['other', { 'accept-language': 'en,pt;q=0.8' }],
    ['other', { 'accept-language': 'ptx' }],
    ['swiss', { 'accept-language': 'de-ch' }],
    ['other', { 'accept-language': 'de' }],
    ['other', {}],
  ])('the first match is %s for %j', async (name, headers) => {
    expect(await location(link, '', { headers })).toBe(to(name));
  });

  test('a split is drawn for each request, by weight', async () => {
    const split = await api.create({
      rules: [
        { weight: 3, url: to('a') },
        { weight: 1, url: to('b') },
      ],
    });
    const drawn = await inParallel(Array(1000).fill(0), () => location(split));
    const [a, b] = ['a', 'b'].map((name) => drawn.filter((url) => url === to(name)).length);
    expect(a + b).toBe(1000);
    // Seven standard deviations either way.
    expect(Math.abs(a - 750)).toBeLessThan(96);
  });
}
