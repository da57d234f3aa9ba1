import { z } from 'zod';
import { oneOf, type SettingsOf, text } from '#protocol/setting-types';
import { parseAddress, parseClients } from './addresses.ts';

export const settings = {
  wyoming: text
    .refine(parseAddress, 'expected ADDRESS:PORT, such as 127.0.0.1:10700')
    .optional()
    .meta({ description: "The `address:port` on which `sayso serve` speaks Wyoming, for Home Assistant's speakers." }),
  wyomingClients: text
    .refine(parseClients, 'expected IP addresses or ranges such as 192.168.1.10 or 172.30.0.0/24, with commas between')
    .optional()
    .meta({ description: 'The addresses beside loopback that may use Wyoming, with commas between.' }),
  wyomingListener: oneOf(z.enum(['sayso', 'client']))
    .default('sayso')
    .meta({ description: 'Who decides that a speaker has heard the whole request: `sayso` or `client`.' }),
};

declare module '#protocol/settings' {
  interface FeatureSettings extends SettingsOf<typeof settings> {}
}
