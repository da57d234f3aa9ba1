// The protocol's types and errors. A schema is imported from its own file, so that a worker need not load zod.
export * from './errors.ts';
export type * from './events.ts';
export * from './forgotten.ts';
export type * from './live.ts';
export type * from './methods.ts';
export type * from './progress.ts';
export type * from './records.ts';
export type * from './settings.ts';
export * from './short-id.ts';
export type * from './task.ts';
export type * from './turn.ts';
export type * from './usage.ts';
