// These are apart from the schemas, so that the panel can use them without loading zod.

export const MAX_FACT_CHARACTERS = 1000;
