/** All that the redirect port reads of a request, bar a posted password. Node's `IncomingMessage` is one. */
export interface Visit {
  method?: string;
  url?: string;
  headers: {
    host?: string;
    'user-agent'?: string;
    referer?: string;
    'x-forwarded-for'?: string;
    accept?: string;
    'accept-language'?: string;
  };
  socket: { remoteAddress?: string };
}

/** All that the redirect port does to a response. Node's `ServerResponse` is one. */
export interface Reply {
  readonly headersSent: boolean;
  /** Names and values in turn, `Content-Length` among them. Nothing leaves before `end`. A second call throws. */
  writeHead(status: number, headers: string[]): unknown;
  end(body?: Buffer): unknown;
  destroy(): unknown;
  once(event: 'close', listener: () => void): unknown;
}
