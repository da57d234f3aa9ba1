// The protocol's types, errors and plain functions. A schema has its own file, so that a worker need not load zod.

export * from './answering.ts';
export * from './audio-frames.ts';
export * from './device.ts';
export * from './device-token.ts';
export * from './errors.ts';
export type * from './events.ts';
export * from './follow.ts';
export * from './forgotten.ts';
export type * from './live.ts';
export type * from './methods.ts';
export * from './nesting.ts';
export * from './phrase.ts';
export type * from './progress.ts';
export type * from './records.ts';
export type * from './settings.ts';
export * from './short-id.ts';
export type * from './task.ts';
export * from './time-zone.ts';
export * from './transport.ts';
export type * from './turn.ts';
export type * from './usage.ts';
