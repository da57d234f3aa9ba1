export const evidenceMethods = {} as const;

/** Offered only on the private socket. */
export const evidenceLocalMethods = {} as const;

export const evidenceSettings = {};
