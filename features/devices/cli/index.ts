import { type Command, Option } from 'commander';
import { runs } from '#terminal/declare';

export function declareDevices(sayso: Command): void {
  const devices = sayso.command('devices').description('show or revoke the devices that have a token');
  const actions = () => import('./actions.ts');
  runs(
    devices.command('list', { isDefault: true }).description('show each, and when it was last seen'),
    [],
    async () => (await actions()).list,
  );
  runs(
    devices.command('add <name...>').description('make a token for a script or another machine, and print it once'),
    [],
    async () => (await actions()).add,
  );
  runs(
    devices.command('rename <device> <name...>').description('give one another name'),
    [],
    async () => (await actions()).rename,
  );
  runs(
    devices.command('revoke [device]').description("end a device's token, by its id or name, and disconnect it"),
    [new Option('--all', 'revoke every device')],
    async () => (await actions()).revoke,
  );
}
