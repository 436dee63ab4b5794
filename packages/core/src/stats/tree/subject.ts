import type { StatsScope } from '../../ports/rollups.ts';

/** Whose clicks a tree of cells counts: `L` and a link's id, `O` and an owner, or `A` for all. */
export type Subject = string;

export const EVERYBODY: Subject = 'A';
export const linkSubject = (id: string): Subject => `L${id}`;
/** As JSON, any name is text that every store keeps as it is. */
export const ownerSubject = (owner: string): Subject => `O${JSON.stringify(owner)}`;

export function subjectOf(scope: StatsScope): Subject {
  if ('linkId' in scope) return linkSubject(scope.linkId);
  return scope.owner === undefined ? EVERYBODY : ownerSubject(scope.owner);
}

export const isLinkSubject = (subject: Subject): boolean => subject[0] === 'L';

/** A test of whether a hit, given by its link and owner, counts for the subject. */
export function belongsTo(subject: Subject): (link: string, owner: string) => boolean {
  if (subject === EVERYBODY) return () => true;
  if (isLinkSubject(subject)) {
    const prefix = `${subject.slice(1)} `;
    return (link) => link.startsWith(prefix);
  }
  const name: string = JSON.parse(subject.slice(1));
  return (_, owner) => owner === name;
}
