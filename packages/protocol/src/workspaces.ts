export const workspacesMethods = {} as const;

/** Offered only on the private socket. */
export const workspacesLocalMethods = {} as const;

export const workspacesSettings = {};
