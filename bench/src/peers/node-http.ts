// The most that Node can do: a Map, and no click recorded.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

const [port, file = ''] = process.argv.slice(2);
const links = new Map<string | undefined, string>(JSON.parse(readFileSync(file, 'utf8')));

createServer((request, response) => {
  const location = links.get(request.url);
  if (location) response.writeHead(302, { location, 'content-length': 0 }).end();
  else response.writeHead(404).end();
}).listen(Number(port), '127.0.0.1');
