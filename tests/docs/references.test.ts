import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pages } from './pages.ts';

const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
const prose = (text) => text.replace(/^```[\s\S]*?^```/gm, '');

/** As GitHub makes them from headings. */
const anchorsOf = (file) =>
  [...prose(readFileSync(file, 'utf8')).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

describe.each(pages)('%s', (file, text) => {
  test('its relative links lead somewhere', () => {
    const links = prose(text).match(/(?<=\]\()(?![a-z]+:)[^)\s]+/g) ?? [];
    const broken = links.filter((link) => {
      const [path, anchor] = link.split('#');
      const target = path ? join(dirname(file), path) : file;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken).toEqual([]);
  });

  test('the npm scripts that it names exist', () => {
    const named = text.match(/(?<=\bnpm run (-s )?)[a-z][\w:-]*/g) ?? [];
    expect(named.filter((name) => !(name in scripts))).toEqual([]);
  });
});
