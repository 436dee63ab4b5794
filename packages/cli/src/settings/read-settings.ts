import { readFileSync } from 'node:fs';
import { Fatal } from '@shortwire/core/fatal';
import type { Command } from 'commander';
import { flagOf, SETTINGS, type Setting, type SettingName, variableOf } from './table.ts';

type Table = typeof SETTINGS;

export type Settings = {
  [Name in SettingName]:
    | ReturnType<Table[Name]['parse']>
    | (Table[Name] extends { default: string } ? never : undefined);
};

export type SettingFlags = Partial<Record<SettingName, string>>;

const entries = Object.entries(SETTINGS) as [SettingName, Setting][];

export function addSettingFlags(command: Command): Command {
  for (const [name, { about, default: fallback }] of entries) {
    command.option(`${flagOf(name)} <value>`, `${about}${fallback ? ` (default: ${fallback})` : ''}`);
  }
  return command;
}

/** A flag beats the environment, which beats the default. An empty variable is an unset one. */
export function readSettings(flags: SettingFlags): Settings {
  const settings = Object.fromEntries(entries.map(([name]) => [name, readSetting(name, flags)])) as Settings;
  requireTogether(settings, ['kafkaBrokers', 'mongoUrl', 'redisUrl'], 'Cluster mode');
  requireTogether(settings, ['kafkaUsername', 'kafkaPassword'], 'SASL');
  return settings;
}

export function readSetting<Name extends SettingName>(name: Name, flags: SettingFlags): Settings[Name] {
  const setting: Setting = SETTINGS[name];
  const variable = variableOf(name);
  const given = flags[name] ?? process.env[variable];
  const text = given?.trim() || (setting.secret && readSecretFile(`${variable}_FILE`)) || setting.default;
  try {
    return (text === undefined ? undefined : setting.parse(text)) as Settings[Name];
  } catch (error) {
    const origin = flags[name] === undefined ? variable : flagOf(name);
    throw new Fatal(`${origin} ${(error as Error).message}${setting.secret ? '' : `; it is ${JSON.stringify(text)}`}.`);
  }
}

export function readSecretFile(variable: string): string | undefined {
  const file = process.env[variable];
  try {
    return file && readFileSync(file, 'utf8').trim();
  } catch (error) {
    throw new Fatal(`${variable} names a file that cannot be read: ${(error as Error).message}.`);
  }
}

function requireTogether(settings: Settings, names: SettingName[], purpose: string) {
  const missing = names.filter((name) => settings[name] === undefined);
  if (missing.length === 0 || missing.length === names.length) return;
  throw new Fatal(`${purpose} also needs ${missing.map(variableOf).join(' and ')}.`);
}
