import type { Command } from 'commander';

export function declareStores(_sayso: Command): void {}
