import type { Span } from './types.ts';

export const instantSpan = (at: Date): Span => ({ from: at.getTime(), until: at.getTime() + 1 });

export const isWithin = (at: Date, { from, until }: Span): boolean => at.getTime() >= from && at.getTime() < until;
