/** Things that are opened on first use, and closed together. */
export function resources() {
  const closers: (() => unknown)[] = [];
  return {
    lazy<T extends object>(open: () => T & { close?(): unknown }): () => T {
      let opened: T | undefined;
      return () => {
        if (opened) return opened;
        const resource = open();
        closers.push(() => resource.close?.());
        opened = resource;
        return resource;
      };
    },
    async close() {
      await Promise.allSettled(closers.splice(0).map(async (close) => close()));
    },
  };
}
