import { readdirSync, readFileSync } from 'node:fs';

const markdownIn = (folder) => readdirSync(folder).filter((name) => name.endsWith('.md'));

/** Every page of the manual, as `[file, text]`. */
export const pages = [...markdownIn('.'), ...markdownIn('docs').map((name) => `docs/${name}`)].map((file) => [
  file,
  readFileSync(file, 'utf8'),
]);
