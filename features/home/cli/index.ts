import { addCommands } from '#terminal/declare';
import type { CliFeature } from '#terminal/index';

export const cli: CliFeature = {
  setups(setup) {
    addCommands(setup, () => import('./actions.ts'), {
      connect: [
        'home-assistant [address]',
        'connect Home Assistant, test it and store its token, which may be piped in',
      ],
    });
  },
  checks: [{ name: 'Home Assistant', run: async (environment) => (await import('./actions.ts')).check(environment) }],
};
