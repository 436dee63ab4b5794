import { SingleBar } from 'cli-progress';
import { counted } from '../../counted.ts';

/** Shows on stderr, if that is a terminal, how many links are done: as a bar where the share of the work is known. */
export function startProgress(hasBar: boolean) {
  const format = `${hasBar ? '{bar} {percentage}%  ' : ''}{links}  {duration_formatted}`;
  const look = { format, barsize: 30, barCompleteChar: '█', barIncompleteChar: '░' };
  const bar = new SingleBar({ ...look, clearOnComplete: true, linewrap: true, forceRedraw: true });
  bar.start(1, 0, { links: '' });
  return {
    update: (links: number, share = 0) => bar.update(share, { links: counted(links, 'link') }),
    stop: () => bar.stop(),
  };
}
