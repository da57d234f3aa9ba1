export const guidanceMethods = {} as const;

/** Offered only on the private socket. */
export const guidanceLocalMethods = {} as const;

export const guidanceSettings = {};
