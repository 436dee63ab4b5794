import { type ServerResponse, STATUS_CODES, validateHeaderValue } from 'node:http';
import type { Socket } from 'node:net';
import type { Reply } from './exchange.ts';

const statusLines: string[] = [];
let ending = { second: 0, text: '' };

function lastLines(): string {
  const second = Math.floor(Date.now() / 1000);
  if (second !== ending.second) {
    const lines = [`Date: ${new Date(second * 1000).toUTCString()}`, 'Connection: keep-alive', '', ''];
    ending = { second, text: lines.join('\r\n') };
  }
  return ending.text;
}

/** A response that goes straight to its socket, in the bytes that Node would send. */
export class BareReply implements Reply {
  #status = 0;
  #headers: string[] | undefined;
  #onClose: (() => void) | undefined;
  isOver = false;
  /** If set, the reply goes out through this instead. */
  handedTo: ServerResponse | undefined = undefined;

  constructor(
    readonly socket: Socket,
    readonly onOver: () => void,
  ) {}

  get headersSent(): boolean {
    return this.#headers !== undefined;
  }

  writeHead(status: number, headers: string[]): void {
    if (this.#headers) throw new Error('The response has its headers already');
    for (let at = 0; at < headers.length; at += 2)
      validateHeaderValue(headers[at] as string, headers[at + 1] as string);
    this.#status = status;
    this.#headers = headers;
  }

  end(body?: Buffer): void {
    if (this.isOver) return;
    const status = this.#status;
    const headers = this.#headers as string[];
    if (this.handedTo) this.handedTo.writeHead(status, headers).end(body);
    else if (this.socket.writable) {
      statusLines[status] ??= ['HTTP/1.1', status, `${STATUS_CODES[status]}\r\n`].join(' ');
      let head = statusLines[status];
      for (let at = 0; at < headers.length; at += 2) head += `${headers[at]}: ${headers[at + 1]}\r\n`;
      head += lastLines();
      this.socket.write(body ? head + body.toString('latin1') : head, 'latin1');
    }
    this.#close();
  }

  destroy(): void {
    this.socket.destroy();
    this.#close();
  }

  once(_event: 'close', listener: () => void): void {
    this.#onClose = listener;
  }

  #close() {
    if (this.isOver) return;
    this.isOver = true;
    this.onOver();
    this.#onClose?.();
  }
}
