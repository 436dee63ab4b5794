import { Server, type ServerOptions } from 'node:http';
import type { Socket } from 'node:net';
import { bareHeaders } from './bare-headers.ts';
import { BareReply } from './bare-reply.ts';
import type { Reply, Visit } from './exchange.ts';

/** The arguments of `parserOnHeadersComplete`, in Node's lib/_http_common.js. */
type Head = [
  major: unknown,
  minor: unknown,
  fields: unknown,
  method: unknown,
  url: unknown,
  status: unknown,
  statusText: unknown,
  upgrade: unknown,
  keepAlive: unknown,
];
type OnHead = (this: Parser, ...head: Head) => number;

interface Parser {
  constructor: { kOnHeadersComplete?: number };
  socket?: Socket & { server?: Server };
  /** The connection's latest request, until Node has sent its answer. */
  incoming?: unknown;
  [callback: number]: OnHead | undefined;
}

/** As llhttp numbers it. */
const GET = 1;

/**
 * Node's HTTP server, with a shortcut: its request and response objects cost a quarter of a click's time, so a
 * plain `GET` goes from Node's parser to the handler without them. Node still has the connections, the parsing, the
 * timeouts and every other request.
 *
 * Node does not document the parser's callback. Whatever does not look as expected is left to Node, so that a change
 * there costs only speed.
 */
export class ShortcutServer extends Server {
  readonly #handle: (visit: Visit, reply: Reply) => void;
  /** Parsers are pooled, and keep their callbacks from one connection to the next. */
  readonly #watched = new WeakSet<Parser>();
  #handingOver: BareReply | undefined;
  #unanswered = 0;
  readonly #answered = () => void this.#unanswered--;

  constructor(options: ServerOptions & { idleTimeout: number }, handle: (visit: Visit, reply: Reply) => void) {
    // Only Node's own responses would start that timer.
    super({ ...options, keepAliveTimeout: 0 });
    this.timeout = options.idleTimeout;
    this.#handle = handle;
    this.on('request', (request, response) => {
      if (!this.#handingOver) return handle(request, response);
      this.#handingOver.handedTo = response;
      // It has a request behind it, and is not the connection's last even if the server has since begun to close.
      response.shouldKeepAlive = true;
    });
    this.on('connection', ({ parser }: Socket & { parser?: Parser }) => {
      const callback = parser?.constructor.kOnHeadersComplete;
      if (!parser || callback === undefined || this.#watched.has(parser)) return;
      const inFull = parser[callback];
      if (inFull) parser[callback] = this.#shortcut(parser, inFull);
      this.#watched.add(parser);
    });
  }

  /** Node takes a connection for idle while the shortcut is working on its answer. */
  override closeIdleConnections(): void {
    if (this.#unanswered === 0) super.closeIdleConnections();
  }

  #shortcut(parser: Parser, inFull: OnHead): OnHead {
    let last: { head: Head; reply: BareReply } | undefined;
    return (...head) => {
      const { socket } = parser;
      if (last && !last.reply.isOver && last.reply.socket === socket) {
        // Pipelined. Node keeps answers in order if it knows of all their requests.
        this.#handingOver = last.reply;
        inFull.apply(parser, last.head);
        this.#handingOver = undefined;
      }
      last = undefined;
      const isFree = socket?.server === this && parser.incoming === null && socket.writableLength === 0;
      const visit = isFree && this.listening ? plainGet(head, socket) : undefined;
      if (!visit) return inFull.apply(parser, head);
      last = { head, reply: new BareReply(visit.socket, this.#answered) };
      this.#unanswered++;
      this.#handle(visit, last.reply);
      return 0;
    };
  }
}

function plainGet(head: Head, socket: Socket) {
  const { 0: major, 1: minor, 2: fields, 3: method, 4: url, 7: upgrade, 8: keepAlive } = head;
  if (method !== GET || major !== 1 || minor !== 1 || keepAlive !== true || upgrade !== false) return undefined;
  const headers = Array.isArray(fields) ? bareHeaders(fields) : undefined;
  return headers && typeof url === 'string' ? { method: 'GET', url, headers, socket } : undefined;
}
