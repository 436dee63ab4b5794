import { client, linkPath } from '../api/client.ts';
import { eventually } from '../support/index.ts';

/** The API, and the redirect port, as the suites use them. */
export function visitor(deployment) {
  const api = client(deployment);
  const visit = (link, rest = '', options?) => deployment.visit(`/${encodeURI(link.code)}${rest}`, options);
  const stats = async (link) => (await api.get(linkPath(link, '/stats'))).body;
  return {
    api,
    visit,
    stats,
    status: async (link, rest?, options?) => (await visit(link, rest, options)).status,
    location: async (link, rest?, options?) => (await visit(link, rest, options)).headers.location,
    /** One worker's clicks are counted in order, so a later click on the link shows that no earlier one is on its way. */
    expectClicks: (link, clicks) => eventually(async () => expect((await stats(link)).clicks).toBe(clicks)),
  };
}
