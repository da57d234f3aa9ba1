export const codexMethods = {} as const;

/** Offered only on the private socket. */
export const codexLocalMethods = {} as const;

export const codexSettings = {};
