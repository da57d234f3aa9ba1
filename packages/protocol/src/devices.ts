export const devicesMethods = {} as const;

/** Offered only on the private socket. */
export const devicesLocalMethods = {} as const;

export const devicesSettings = {};
