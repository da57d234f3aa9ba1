import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import PostalMime from 'postal-mime';
import { plain } from '#language/sentence';
import { normalisedWords } from '#language/words';
import { checkOut, findClone } from '../../../bench/evidence/clones.ts';
import { type BenchContext, percentOf } from '../../../bench/figure.ts';
import { personOf } from '../addresses.ts';
import { textOf } from '../content.ts';
import { fetchAt } from '../imap/messages.ts';
import { nameOf, partsOf } from '../imap/parts.ts';
import type { MailServers } from '../test/servers.ts';
import { textOfHtml } from '../text/html.ts';
import { ownWords } from '../text/own-words.ts';

const PARSER = 'mikel/mail';
const REPLIES = { repo: 'mailgun/talon', folder: 'tests/fixtures/standard_replies', answer: 'Hello' };

interface Read {
  subject: string;
  from: string;
  text: string;
  attachments: string[];
}

function filesOf({ clones, cacheDir, log }: BenchContext, repo: string, folder = ''): { name: string; raw: Buffer }[] {
  if (!clones || !findClone(clones, repo)) {
    log(`the files of ${repo} are skipped: --clones has no clone of it`);
    return [];
  }
  const root = join(checkOut({ clones, scratch: join(cacheDir, 'mail'), repo, commit: 'HEAD' }), folder);
  const names = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.eml'));
  return names.sort().map((name) => ({ name, raw: readFileSync(join(root, name)) }));
}

/** Each file as Sayso reads it from Dovecot, or undefined if that fails. */
const readAll = (servers: MailServers, files: Buffer[]): Promise<(Read | undefined)[]> =>
  servers.asUser('files', async (imap) => {
    async function read(raw: Buffer): Promise<Read | undefined> {
      const { uid = 0, uidValidity } = (await imap.append('INBOX', raw)) || {};
      const ref = { account: '', folder: 'INBOX', validity: String(uidValidity), uid };
      const { summary, bodyStructure } = (await fetchAt(imap, ref, { bodyStructure: true })) ?? {};
      if (!summary || !bodyStructure) return undefined;
      const parts = partsOf(bodyStructure);
      const text = await textOf(imap, uid, parts);
      return { subject: summary.subject, from: summary.from.address, text, attachments: parts.attachments.map(nameOf) };
    }
    const all: (Read | undefined)[] = [];
    for (const raw of files) all.push(await read(raw).catch(() => undefined));
    return all;
  });

async function readByPeer(raw: Buffer): Promise<Read> {
  const {
    subject = '',
    from,
    text,
    html = '',
    attachments,
  } = await PostalMime.parse(raw, { forceRfc822Attachments: true });
  return {
    subject: plain(subject, 200),
    from: personOf(from ?? {})?.address ?? '',
    text: text?.trim() ? text : textOfHtml(html),
    attachments: attachments.flatMap(({ filename, related }) => (filename && !related ? plain(filename, 100) : [])),
  };
}

const AGREES: Record<keyof Read, (ours: Read, peer: Read) => boolean> = {
  subject: (ours, peer) => ours.subject === peer.subject,
  from: (ours, peer) => ours.from.toLowerCase() === peer.from.toLowerCase(),
  text: (ours, peer) => normalisedWords(ours.text).join() === normalisedWords(peer.text).join(),
  attachments: (ours, peer) => peer.attachments.every((name) => ours.attachments.includes(name)),
};

/** Ruby's `mail` gem's test messages beside an independent parser, and Talon's replies from a dozen mail programs. */
export async function readParserFiles(servers: MailServers, context: BenchContext): Promise<void> {
  const { report, log } = context;
  const files = filesOf(context, PARSER);
  if (files.length > 0) {
    const ours = await readAll(
      servers,
      files.map(({ raw }) => raw),
    );
    const peers = await Promise.all(files.map(({ raw }) => readByPeer(raw)));
    report({ name: 'mail-files', unit: 'files', ours: files.length });
    report({ name: 'mail-files-unreadable', unit: 'files', ours: ours.filter((one) => !one).length });
    for (const [field, agrees] of Object.entries(AGREES) as [keyof Read, (typeof AGREES)['text']][]) {
      const same = files.map(({ name }, at) => {
        const [own, peer] = [ours[at], peers[at] as Read];
        const isSame = own !== undefined && agrees(own, peer);
        const [one, other] = [own, peer].map((read) => JSON.stringify(read?.[field])?.slice(0, 100));
        if (!isSame) log(`${field} of ${name}: ${one}, and by postal-mime ${other}`);
        return isSame;
      });
      report({ name: `mail-files-${field}`, unit: '% as postal-mime', ours: percentOf(same, Boolean) });
    }
  }

  const replies = filesOf(context, REPLIES.repo, REPLIES.folder);
  if (replies.length === 0) return;
  const said = (
    await readAll(
      servers,
      replies.map(({ raw }) => raw),
    )
  ).map((one) => ownWords(one?.text ?? '', one?.subject));
  for (const [at, words] of said.entries())
    if (words !== REPLIES.answer) log(`${replies[at]?.name}: ${JSON.stringify(words)}`);
  report({
    name: 'mail-replies-without-history',
    unit: '%',
    ours: percentOf(said, (words) => words === REPLIES.answer),
  });
}
