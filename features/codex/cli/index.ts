import type { CliFeature } from '#terminal/index';

export const cli: CliFeature = {
  checks: [{ name: 'Codex', run: async (environment) => (await import('./check.ts')).checkCodex(environment) }],
};
