import type { Command } from 'commander';

export function declareEvidence(_sayso: Command): void {}
