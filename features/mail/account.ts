import { z } from 'zod';
import type { ShownAccount } from './protocol.ts';

const serverSchema = z.object({
  host: z.string(),
  port: z.number(),
  /** The connection begins in the clear, and must turn to TLS before the login. */
  startTls: z.boolean(),
});
export type Server = z.infer<typeof serverSchema>;

export const accountSchema = z.object({
  name: z.string(),
  address: z.string(),
  fullName: z.string().optional(),
  imapUser: z.string(),
  smtpUser: z.string(),
  password: z.string(),
  imap: serverSchema,
  smtp: serverSchema,
  authority: z.string().optional(),
});
export type Account = z.infer<typeof accountSchema>;

export const CONNECT_MS = 10_000;

/** Stated outright, so that no setting of Node's can turn the check off. */
export const tlsOf = ({ authority }: Account) => ({ rejectUnauthorized: true, ...(authority && { ca: authority }) });

export const placeOf = ({ host, port }: Server): string => `${host.includes(':') ? `[${host}]` : host}:${port}`;

export const shown = ({ name, address, imap, smtp }: Account): ShownAccount => ({
  name,
  address,
  imap: placeOf(imap),
  smtp: placeOf(smtp),
});
