import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '@shortwire/infra/testing';
import { readLinks } from '../read-links.ts';

export const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');

const file = join(tempDir(), 'input');

/** What a file holds: each link with only the fields that it has, and each problem as "line: cause". */
export async function read(content, flags = {}) {
  writeFileSync(file, content);
  const found = [];
  for await (const { entries } of readLinks(file, flags)) {
    for (const { line, link, problem } of entries) {
      found.push(
        link ? JSON.parse(JSON.stringify({ ...link, password: link.password && true })) : `${line}: ${problem}`,
      );
    }
  }
  return found;
}
