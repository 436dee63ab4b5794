/** What the operator has said about hosts. */
export interface HostPolicy {
  /** The short domains beside the default one, each as `URL.host` spells it. */
  domains: string[];
  /** Destination hosts that are refused, with their subdomains, each as `URL.hostname` spells it. */
  denied: string[];
}

/** The entry of the deny list that stops this URL, if any. */
export function deniedHost(url: string, denied: ReadonlySet<string>): string | undefined {
  if (denied.size === 0 || !URL.canParse(url)) return undefined;
  const labels = new URL(url).hostname.toLowerCase().replace(/\.$/, '').split('.');
  return labels.map((_, start) => labels.slice(start).join('.')).find((host) => denied.has(host));
}
