export const DEVICES = ['mobile', 'tablet', 'desktop'] as const;
export const SYSTEMS = ['ios', 'android', 'windows', 'macos', 'linux'] as const;

export type Device = (typeof DEVICES)[number];
export type System = (typeof SYSTEMS)[number];

/** Every list that is present must hold the visitor's value. Letter case does not matter. */
export interface Conditions {
  country?: string[];
  device?: Device[];
  os?: System[];
  language?: string[];
}

/** A link has rules of one kind only: conditions, where the first match wins, or a weighted split. */
export type Rule = { when: Conditions; url: string } | { weight: number; url: string };
