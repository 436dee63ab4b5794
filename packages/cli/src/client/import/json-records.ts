import { MOST_ROW_CHARACTERS } from './source.ts';

export type JsonRecord = { line: number; json: string } | { line: number; problem: string };

const TOKEN = /"(?:[^"\\\n]|\\.)*["\\]?|[{}[\]\n]|\/\/.*|[^\s,:"{}[\]][^\n,"{}[\]]*/g;
const HAS_URL = /:\\?\//;
const LIST_KEY = /^"(links|data|items|results|urls)"$/i;

/**
 * Cuts JSON into the text of each link, with its line, and never holds more than one: the items of a bare list or of
 * one under `links` or `data` (there also an object's values, as YOURLS has them), or else each top-level value, as in
 * JSON Lines. A broken link spoils no other.
 */
export async function* jsonRecords(chunks: AsyncIterable<string>): AsyncGenerator<JsonRecord[]> {
  let [text, scanned, line, depth, listDepth, previous] = ['', 0, 1, 0, 0, ''];
  let open: { start: number; line: number; depth: number } | undefined;
  let listHasKeys = false;
  const records: JsonRecord[] = [];

  function close(end: number) {
    if (open) records.push({ line: open.line, json: text.slice(open.start, end) });
    depth = open?.depth ?? depth;
    open = undefined;
  }

  function take(token: string, at: number) {
    const hasNoUrl = () => open !== undefined && !HAS_URL.test(text.slice(open.start, at));
    if (token === '{' && depth === 1 && listDepth === 0 && previous === '"links"' && hasNoUrl()) {
      [listDepth, listHasKeys, open] = [++depth, true, undefined];
    } else if (token === '{') {
      if (open?.depth === 0 && text[at - 1] === '\n') close(at);
      if (!open && depth === listDepth) open = { start: at, line, depth };
      depth++;
    } else if (token === '[') {
      // An item with no URL before its list is a page of an API, or a table of phpMyAdmin.
      const isList = depth === 0 || (LIST_KEY.test(previous) && (listDepth === 0 || hasNoUrl()));
      depth++;
      if (isList) [listDepth, open] = [depth, undefined];
    } else if (token === '}' || token === ']') {
      depth = Math.max(depth - 1, 0);
      if (depth === open?.depth) close(at + 1);
      if (depth < listDepth) [listDepth, listHasKeys] = [0, false];
    } else if (!open && depth === listDepth && !listHasKeys && !/^(\/\/|```)/.test(token))
      records.push({ line, json: token });
    previous = token;
  }

  function scan(isLast: boolean) {
    TOKEN.lastIndex = scanned;
    for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
      // A token at the very end may go on in the next chunk.
      if (TOKEN.lastIndex === text.length && !isLast) break;
      scanned = TOKEN.lastIndex;
      if (match[0] === '\n') line++;
      else take(match[0], match.index);
    }
    const done = open?.start ?? scanned;
    text = text.slice(done);
    scanned -= done;
    if (open) open.start = 0;
  }

  for await (const chunk of chunks) {
    text += chunk.replace(/\r(?!\n|$)/g, '\n');
    scan(false);
    yield records.splice(0);
    if (text.length > MOST_ROW_CHARACTERS) {
      yield [{ line: open?.line ?? line, problem: 'This link is over 2 MiB. The rest of the file was not read.' }];
      return;
    }
  }
  scan(true);
  yield depth > 0 ? [...records, { line: open?.line ?? line, problem: 'The JSON is cut off here.' }] : records;
}
