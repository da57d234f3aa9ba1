import type { Command } from 'commander';

export function declareGuidance(_sayso: Command): void {}
