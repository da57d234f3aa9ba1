import type { Command } from 'commander';

export function declareWorkspaces(_sayso: Command): void {}
