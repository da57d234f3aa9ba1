import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import type SMTPConnection from 'nodemailer/lib/smtp-connection';
import { plain } from '#language/sentence';
import { refuse } from '#protocol/index';
import { hideSecrets } from '#runtime/hide-secrets';
import { untilAborted } from '#runtime/promises';
import { type Account, CONNECT_MS, tlsOf } from './account.ts';
import { MailFailure } from './failures.ts';
import { say } from './say.ts';

const SILENT_MS = 45_000;

interface Smtp {
  send(envelope: { from: string; to: string[] }, message: Readable): Promise<SMTPConnection.SentMessageInfo>;
  close(): void;
}

/** A connection that is encrypted and logged in. */
export async function openSmtp(account: Account, signal: AbortSignal): Promise<Smtp> {
  const { host, port, startTls } = account.smtp;
  const smtp = new (await import('nodemailer/lib/smtp-connection')).default({
    host,
    port,
    secure: !startTls,
    requireTLS: true,
    tls: tlsOf(account),
    // The default is this machine's name, which every recipient would see.
    name: '[127.0.0.1]',
    connectionTimeout: CONNECT_MS,
    greetingTimeout: CONNECT_MS,
    socketTimeout: SILENT_MS,
    socketCloseTimeout: 0,
  });
  const ended = new Promise<never>((_resolve, reject) => {
    smtp.on('error', reject).once('end', () => reject(new Error('The connection was closed.')));
  });
  const step = <T>(work: Promise<T>): Promise<T> => untilAborted(Promise.race([work, ended]), signal);
  try {
    await step(promisify(smtp.connect).call(smtp));
    await step(promisify(smtp.login).call(smtp, { user: account.smtpUser, pass: account.password }));
  } catch (error) {
    smtp.close();
    throw new MailFailure(error, account, 'smtp');
  }
  return {
    send: (envelope, message) => step(promisify(smtp.send).call(smtp, envelope, message)) as ReturnType<Smtp['send']>,
    close: () => smtp.close(),
  };
}

/**
 * Hands a message over, once, and returns the addresses that the server would not take. It refuses only if the message has
 * certainly not gone: before any of it left, or because the server said no. Any other error leaves that unknown.
 */
export async function submit(
  account: Account,
  { to, raw }: { to: string[]; raw: Buffer },
  { signal, language }: { signal: AbortSignal; language: string },
): Promise<string[]> {
  const notSent = (failure: MailFailure): never =>
    refuse(say(language, 'not_sent', { why: failure.sentence(language) }));
  const smtp = await openSmtp(account, signal).catch(notSent);
  let hasBegun = false;
  const message = new Readable({
    read() {
      hasBegun = true;
      this.push(raw);
      this.push(null);
    },
  });
  try {
    return (await smtp.send({ from: account.address, to }, message)).rejected;
  } catch (error) {
    const { responseCode, response, code } = Object(error);
    if (responseCode >= 400 && ['EENVELOPE', 'EMESSAGE'].includes(code)) {
      const answer = plain(hideSecrets(String(response), [account.password]), 200);
      refuse(say(language, 'not_sent', { why: say(language, 'server_said', { answer }) }));
    }
    const failure = new MailFailure(error, account, 'smtp');
    if (!hasBegun) notSent(failure);
    throw failure;
  } finally {
    smtp.close();
  }
}
