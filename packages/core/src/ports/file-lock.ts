/**
 * Takes the lock that a file stands for, or returns nothing if it is held, in this process or another. The system frees
 * it when its holder dies, however that happens.
 */
export type TryLock = (file: string) => { release(): void } | undefined;
