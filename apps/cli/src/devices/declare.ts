import type { Command } from 'commander';

export function declareDevices(_sayso: Command): void {}
