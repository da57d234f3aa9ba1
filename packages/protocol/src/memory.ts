export const memoryMethods = {} as const;

/** Offered only on the private socket. */
export const memoryLocalMethods = {} as const;

export const memorySettings = {};
