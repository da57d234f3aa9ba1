import { z } from 'zod';
import { method } from '#protocol/method';

const deviceSchema = z.object({
  id: z.string().describe("The entity's id."),
  name: z.string(),
  area: z.string().nullable(),
  state: z.string().describe('In words, such as "on, at 40%".'),
  isOn: z.boolean().nullable().describe('Null unless `home_control` can turn it on and off without asking.'),
});
export type ShownDevice = z.infer<typeof deviceSchema>;

const summary = z.object({ say: z.string(), devices: z.int(), areas: z.int() });
export type Summary = z.infer<typeof summary>;

const methods = {
  'home.status': method(
    'Whether Home Assistant is connected, what it exposes to Assist, and the changes that wait for their time.',
    {},
    {
      url: z.string().nullable(),
      problem: z.string().nullable(),
      devices: z.array(deviceSchema),
      planned: z.array(z.object({ id: z.string(), what: z.string(), dueAt: z.string() })),
    },
  ),
  'home.test': method(
    "Try an address and a token of Home Assistant's, and store nothing.",
    {
      url: z.url({ protocol: /^https?$/, error: 'expected an address that starts with http:// or https://' }),
      token: z.string().trim().min(1).max(4000),
    },
    summary.shape,
  ),
};

export const protocol = { methods, topics: ['home'], announcements: ['home'] } as const;

declare module '#protocol/feature' {
  interface FeatureProtocols {
    home: typeof protocol;
  }
}
