/** The size of a model's context, where neither a setting nor its server gives it. Ollama's default is 4,096. */
export const USUAL_CONTEXT_TOKENS = { embedded: 4096, ownServer: 4096, hosted: 128_000 };
