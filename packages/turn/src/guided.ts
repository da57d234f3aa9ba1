/** What a turn asks of guidance. */
export type Guided = object;
