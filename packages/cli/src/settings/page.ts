import { SETTINGS, type Setting, variableOf } from './table.ts';

export const SETTINGS_PAGE = new URL('../../../../docs/settings.md', import.meta.url);

const row = ([name, { about, default: fallback, secret }]: [string, Setting]) =>
  `| \`${variableOf(name)}\` | ${fallback ? `\`${fallback}\`` : ''} | ${about}${secret ? '. Secret' : ''} |`;

/** The text of docs/settings.md. */
export const settingsPage = (): string => `# Settings

<!-- Made by \`npm run docs:settings\` from packages/cli/src/settings. -->

Each setting is a variable and a flag: \`SHORTWIRE_DATA_DIR\` is \`--data-dir\`. A flag beats a variable, and an empty variable
is an unset one. Lists are separated by commas. A bad value stops the start, with a message that names the setting.

A secret is never logged, and can come from the file that \`NAME_FILE\` names, as in \`SHORTWIRE_MONGO_URL_FILE\`. Do not
pass one as a flag, which other users of the machine can see.

With \`SHORTWIRE_KAFKA_BROKERS\`, \`SHORTWIRE_MONGO_URL\` and \`SHORTWIRE_REDIS_URL\`, Shortwire runs as a
[cluster](deploying.md). With none of them it is embedded.

| Variable | Default | Meaning |
|---|---|---|
${Object.entries<Setting>(SETTINGS).map(row).join('\n')}

The client commands find their server by \`SHORTWIRE_URL\` and \`SHORTWIRE_KEY\`. Beside a local server they need neither.
`;
