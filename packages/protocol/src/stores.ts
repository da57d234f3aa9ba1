export const storesMethods = {} as const;

/** Offered only on the private socket. */
export const storesLocalMethods = {} as const;

export const storesSettings = {};

export const storesEvents = [] as const;
