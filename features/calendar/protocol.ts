import { z } from 'zod';
import { method } from '#protocol/method';

/** It holds no password, and of an address only the host. */
const accountSchema = z.object({
  name: z.string(),
  kind: z.enum(['caldav', 'subscription']),
  host: z.string(),
  syncedAt: z.string().nullable(),
  problem: z.string().nullable().describe('Why it could not be read the last time.'),
  calendars: z.array(z.object({ name: z.string(), writable: z.boolean(), events: z.int() })),
  unreadable: z.int().describe('How many events are left out because they cannot be read.'),
  contacts: z.int(),
});
export type CalendarAccount = z.infer<typeof accountSchema>;

const name = z.string().trim().min(1).max(64);

const methods = {
  'calendar.list': method(
    'The calendar accounts and subscriptions. `sync` reads their servers first.',
    { sync: z.boolean().default(false) },
    { accounts: z.array(accountSchema) },
  ),
  'calendar.add': method(
    'Connect a CalDAV account or subscribe to an `.ics` address. It is kept only if it can be read, and replaces one of the same name.',
    {
      name,
      url: z.string().max(4000),
      user: z.string().max(500).optional(),
      password: z.string().max(1000).optional(),
    },
    { account: accountSchema },
  ),
  'calendar.remove': method('Disconnect an account, and delete its password and its copy.', { name }, {}),
};

export const protocol = { methods, topics: ['calendar'] } as const;

declare module '#protocol/feature' {
  interface FeatureProtocols {
    calendar: typeof protocol;
  }
}
