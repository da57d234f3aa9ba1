/** What a turn asks of an executor in another process. */
export type Delegating = object;
