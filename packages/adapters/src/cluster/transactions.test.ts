import { clusterServers, describeCluster, freshNamespace } from '@shortwire/infra/testing';
import { Mongo } from './mongo.ts';

describeCluster('a transaction left open', () => {
  // Left to MongoDB it would be open for 60 s, and the second transaction gives up after 20.
  test('does not hold up the others, and runs again if its process wakes', async () => {
    const namespace = freshNamespace();
    const [paused, other] = [0, 1].map(() => new Mongo(clusterServers.mongoUrl, namespace));
    const add = (mongo, session) => mongo.db.collection('counts').updateOne({}, { $inc: { count: 1 } }, { session });
    try {
      await other.db.collection('counts').insertOne({ count: 0 });
      let waiting;
      await paused.transaction(async (session) => {
        await add(paused, session);
        waiting ??= other.transaction((own) => add(other, own));
        await waiting;
      });
      expect(await other.db.collection('counts').findOne()).toMatchObject({ count: 2 });
    } finally {
      await Promise.all([paused.close(), other.close()]);
    }
  });
});
