import type { Command } from 'commander';

export function declareBackup(_sayso: Command): void {}
