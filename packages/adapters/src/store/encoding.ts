import { type Link, type LinkEvent, packLink, unpackLink } from '@shortwire/core';

export const encodeLink = (link: Link): string => JSON.stringify(packLink(link));

export const decodeLink = (json: string): Link => unpackLink(JSON.parse(json));

/** Takes the link already encoded, since the catalogue needs the same text. */
export const encodeEvent = ({ type, time, actor, traceparent }: LinkEvent, link: string): string =>
  `${JSON.stringify({ type, time, actor, traceparent }).slice(0, -1)},"link":${link}}`;

/** The link in an encoded event, to the byte. */
export const linkTextOf = (event: string): string => event.slice(event.indexOf(',"link":') + ',"link":'.length, -1);

export function decodeEvent(json: string): LinkEvent {
  const event = JSON.parse(json);
  event.link = unpackLink(event.link);
  return event;
}

/** Gives every time in the years 0 to 9999 fifteen digits. */
const TIME_OFFSET = 2e14;

/** A link's place in every list, as text that sorts by `createdAt` and then by `id`. A letter gives the id's length. */
export const rankOf = ({ createdAt, id }: Pick<Link, 'createdAt' | 'id'>): string =>
  `${createdAt + TIME_OFFSET}${String.fromCharCode(96 + id.length)}${id}`;

/** Sorts after every rank. */
export const TOP_RANK = '~';
