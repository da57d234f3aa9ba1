/** The size of a model's context, where no setting gives it. */
export const USUAL_CONTEXT_TOKENS = { embedded: 4096, ownServer: 8192, hosted: 128_000 };
