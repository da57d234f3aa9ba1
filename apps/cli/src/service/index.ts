import { addCommands } from '#terminal/declare';
import type { CliFeature } from '#terminal/feature';

export const cli: CliFeature = {
  commands(sayso) {
    const service = sayso.command('service').description('start `sayso serve` at login');
    addCommands(service, () => import('../commands/service.ts'), {
      install: ['install', 'start it now and at each login'],
      uninstall: ['uninstall', 'stop it, and no longer start it'],
      status: ['status', 'say whether it is installed and running'],
    });
  },
};
