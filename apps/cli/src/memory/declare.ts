import type { Command } from 'commander';

export function declareMemory(_sayso: Command): void {}
