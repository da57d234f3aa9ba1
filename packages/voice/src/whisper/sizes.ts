/** From the quickest to the most accurate. */
export const SIZES = ['tiny', 'base', 'small', 'medium', 'large-v2', 'large-v3', 'large-v3-turbo'];
export const ENGLISH_SIZES = ['tiny.en', 'base.en', 'small.en', 'medium.en'];
