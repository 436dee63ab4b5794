import { Shortwire } from '@shortwire/sdk';
import { newClient } from '../../api/client.ts';

export function live(deployment) {
  test('count every click of the owner, and carry only the latest few', async () => {
    const [mine, other] = await Promise.all([newClient(deployment), newClient(deployment)]);
    const [link, theirs] = await Promise.all([mine.create(), other.create()]);
    async function onOpen() {
      await deployment.visit(`/${theirs.code}`);
      await Promise.all(Array.from({ length: 200 }, () => deployment.visit(`/${link.code}`)));
    }

    let counted = 0;
    const sdk = new Shortwire({ url: deployment.process('query').apiUrl, key: mine.key });
    for await (const { clicks, latest } of sdk.clickDigests({ onOpen })) {
      expect(latest.map(({ data }) => data.code)).toEqual(Array(Math.min(clicks, 10)).fill(link.code));
      counted += clicks;
      if (counted >= 200) break;
    }
    expect(counted).toBe(200);
  });
}
