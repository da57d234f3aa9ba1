/** Small enough to test the plumbing of the embedded model in seconds. It was not trained to call tools. */
export const TINY_MODEL = 'HuggingFaceTB/SmolLM2-135M-Instruct';
