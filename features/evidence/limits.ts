// These are apart from the schemas, so that the panel can use them without loading zod.

export const MAX_DROPPED_BYTES = 25_000_000;
/** As base64, a piece fits one message with room to spare. */
export const UPLOAD_PIECE_BYTES = 480_000;
