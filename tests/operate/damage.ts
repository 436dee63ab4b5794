import { join } from 'node:path';
import Database from 'better-sqlite3';
import { Redis } from 'ioredis';
import { MongoClient } from 'mongodb';

const astray = (text) => text.replace('example.com', 'astray.example');

/** Changes a link's destination behind the server's back. */
export const damage = {
  async catalogue({ servers, namespace, settings }, key) {
    if (servers) {
      const client = new MongoClient(servers.mongoUrl);
      const links = client.db(namespace).collection('links');
      await links.updateOne({ _id: key }, { $set: { link: astray((await links.findOne({ _id: key })).link) } });
      return client.close();
    }
    const db = new Database(join(settings.SHORTWIRE_DATA_DIR, 'links.db')).function('astray', astray);
    db.prepare('UPDATE links SET link = astray(link) WHERE key = ?').run(key);
    db.close();
  },

  /** Also copies it to `/stray`. */
  async redis({ servers, namespace }, key) {
    const names = [key, '/stray'].map((name) => `${namespace}:v1:link:${name}`);
    const using = (use) => {
      const redis = new Redis(servers.redisUrl);
      return use(redis).finally(() => redis.disconnect());
    };
    await using(async (redis) => {
      const value = astray(await redis.get(names[0]));
      await redis.mset(names.flatMap((name) => [name, value]));
    });
    return { read: () => using((redis) => redis.mget(names)) };
  },
};
