import { z } from 'zod';
import { method } from '#protocol/method';

const line = (most: number) =>
  z
    .string()
    .trim()
    .max(most)
    .regex(/^\P{Cc}*$/u, 'expected one line of text');

const shownSchema = z.object({
  name: z.string(),
  address: z.string(),
  imap: z.string().describe('As `host:port`.'),
  smtp: z.string(),
});
export type ShownAccount = z.infer<typeof shownSchema>;

const server = line(300).optional().describe('`host` or `host:port`. A known provider needs none.');

const newAccountSchema = z.object({
  address: line(254),
  password: z.string().min(1, 'expected a password').max(1000),
  name: line(254).optional().describe('What Sayso calls the account. The default is its address.'),
  fullName: line(100).optional().describe('The name that recipients see.'),
  user: line(254).optional().describe('The name to log in with, if it is not the address.'),
  imap: server,
  smtp: server,
  authority: z
    .string()
    .max(20_000)
    .optional()
    .describe("The certificate, as PEM, that a private server's own is checked against."),
});
export type NewAccount = z.infer<typeof newAccountSchema>;

const name = z.string().max(254);

const methods = {
  'mail.list': method('The mail accounts, without their passwords.', {}, { accounts: z.array(shownSchema) }),
  'mail.add': method(
    'Test an account on both of its servers, and store it. It replaces one of the same name.',
    newAccountSchema,
    shownSchema,
  ),
  'mail.test': method('Log in to both servers of an account. It fails with the cause.', { name }, {}),
  'mail.remove': method('Delete an account and its password from Sayso. Its mail stays on the server.', { name }, {}),
};

export const protocol = { methods, topics: ['mail'] } as const;

declare module '#protocol/feature' {
  interface FeatureProtocols {
    mail: typeof protocol;
  }
}
