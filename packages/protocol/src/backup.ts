export const backupMethods = {} as const;

/** Offered only on the private socket. */
export const backupLocalMethods = {} as const;

export const backupSettings = {};
