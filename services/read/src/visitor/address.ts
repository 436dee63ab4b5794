import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { LRUCache } from 'lru-cache';
import proxyAddr from 'proxy-addr';

/** Drops what proxies and dual-stack sockets put around an address: a port, brackets, the IPv4-mapped prefix. */
const bare = (text: string) =>
  text.replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3').replace(/^::ffff:(?=\d+\.)/i, '');

/** The result gives a visitor's address: the nearest hop that is no trusted proxy. */
export function addressResolver(trustedProxies: string[]) {
  const isTrusted = proxyAddr.compile(trustedProxies);
  const proxies = new LRUCache<string, boolean>({ max: 1000 });

  function trust(hop: string, index: number): boolean {
    if (proxies.get(hop)) return true;
    const trusted = isTrusted(bare(hop), index);
    if (trusted) proxies.set(Buffer.from(hop).toString(), true);
    return trusted;
  }

  return (peer: string | undefined, forwardedFor: string | undefined): string | undefined => {
    if (!peer) return undefined;
    const request = { headers: { 'x-forwarded-for': forwardedFor }, socket: { remoteAddress: peer } };
    const hop = forwardedFor ? proxyAddr(request as unknown as IncomingMessage, trust) : peer;
    const address = hop.includes(':') ? bare(hop) : hop;
    return isIP(address) ? address : undefined;
  };
}
