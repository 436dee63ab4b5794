// A bundle holds copies of other people's code, whose licences ask that their notices go with every copy.
import { existsSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** Adds the folders of what a package depends on, and so on down. pnpm links them beside it, or inside one of ours. */
function addDependencies(folders, folder, modules = join(folder, 'node_modules')) {
  for (const [name, range] of Object.entries(manifestOf(folder).dependencies ?? {})) {
    if (range.startsWith('workspace:') || !existsSync(join(modules, name))) continue;
    const found = realpathSync(join(modules, name));
    if (folders.has(found)) continue;
    folders.add(found);
    addDependencies(folders, found, found.slice(0, -name.length));
  }
}

function noticeOf(folder) {
  const { name, version, license, licenses, author } = manifestOf(folder);
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /licen[cs]e|^notice|^copying/i.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
  const terms = license?.type ?? license ?? licenses?.map(({ type }) => type).join(' or ');
  if (!terms && texts.length === 0) throw new Error(`${name} is bundled, and states no licence.`);
  const credit = texts.length === 0 && author ? [`By ${author.name ?? author}.`] : [];
  return [`${name} ${version}${terms ? ` (${terms})` : ''}`, ...credit, ...texts].join('\n\n');
}

/** Writes the notice of every package that esbuild read, and of those that the dashboard is built from. */
export function writeNotices(file, metafile, dashboard) {
  const bundled = Object.keys(metafile.inputs).flatMap((input) => PACKAGE_FOLDER.exec(input)?.[0] ?? []);
  const folders = new Set([...new Set(bundled)].map((folder) => realpathSync(folder)));
  addDependencies(folders, dashboard);
  const notices = [...new Set([...folders].map(noticeOf))].sort();
  const opening = 'Shortwire includes code from these packages.';
  writeFileSync(file, `${[opening, ...notices].join(`\n\n${'='.repeat(80)}\n`)}\n`);
}
