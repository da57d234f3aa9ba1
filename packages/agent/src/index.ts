// What a feature is written with.

export { describedAs } from './approvals/describe.ts';
export * from './data-hooks.ts';
export * from './day-part.ts';
export * from './define-feature.ts';
export * from './devices/access.ts';
export * from './feature.ts';
export * from './gate/asked-for.ts';
export type { Heard, Reheard } from './heard.ts';
export * from './route.ts';
export * from './sentences/define.ts';
export { ask, offer, question } from './sentences/pending.ts';
export * from './services.ts';
export * from './tools/command.ts';
export * from './tools/tool.ts';
export * from './undo/hooks.ts';
