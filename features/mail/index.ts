import { defineFeature, type Tool } from '#agent/index';
import { allowsTool } from '#agent/tasks/catalog';
import { tryOr, usageError } from '#protocol/index';
import { accountsIn } from '#runtime/accounts';
import { type Account, accountSchema, shown } from './account.ts';
import { isSame } from './addresses.ts';
import { mailSentences } from './commands.ts';
import { accountFrom, tested } from './connect.ts';
import { mailPart } from './day.ts';
import { createFocuses } from './focus.ts';
import { createConnections } from './imap/connections.ts';
import type { Post } from './post.ts';
import { protocol } from './protocol.ts';
import { addressTool, checkTool } from './tools/check.ts';
import { markTool } from './tools/mark.ts';
import { readTool } from './tools/read.ts';
import { DISCARD, discardTool, writeTools } from './tools/write.ts';
import { createUnread } from './unread.ts';

export type { Mail, UnreadMail } from './services.ts';

export const feature = defineFeature({
  needs: ['db', 'home', 'events', 'toolbox', 'contacts', 'evidence'],
  protocol,
  data: { quotesNames: 'mail_' },
  create({ db, home, events, toolbox, contacts, evidence }) {
    const stored = accountsIn(home, 'mail', accountSchema);
    const connections = createConnections();
    // A damaged file is reported where the accounts are listed, and stops no other request.
    const accounts = (): Account[] => tryOr(stored.list, []);
    const post: Post = { accounts, connections, focuses: createFocuses(db), contacts, evidence };
    const { drop, ...mail } = createUnread(post);
    const others = [checkTool(post), readTool(post), markTool(post), addressTool(post), discardTool(post)];
    const [forOne, forSeveral] = [
      [...others, ...writeTools(post, false)],
      [...others, ...writeTools(post, true)],
    ];
    const tools = (): Tool[] => (accounts().length > 1 ? forSeveral : forOne);
    // Someone who reaches their mail through an MCP server or a Store goes on doing so.
    const isLeftToOthers = (): boolean =>
      accounts().length === 0 &&
      toolbox.all().some((tool) => !forOne.some(({ name }) => name === tool.name) && /mail|inbox/i.test(tool.name));

    function named(name: string): Account {
      const found = stored.list().find((one) => isSame(one.name, name));
      if (!found) throw usageError(`No mail account is called "${name}". \`sayso mail\` lists them.`);
      return found;
    }
    function changed(): void {
      drop();
      events.changed('mail');
    }

    return {
      provides: { mail },
      access: 'mail',
      day: mailPart(mail, accounts),
      commands: [mailSentences(isLeftToOthers)],
      tools,
      toolsFor: async ({ task, needed }) =>
        tools().filter(
          ({ name }) =>
            allowsTool(task, name) && (needed.includes(name) || (name !== DISCARD && accounts().length > 0)),
        ),
      dormantTasks: () => (accounts().length > 0 ? [] : ['mail']),
      refresh: drop,
      close: async () => connections.close(),
      handlers: () => ({
        'mail.list': async () => ({ accounts: stored.list().map(shown) }),
        async 'mail.add'(given) {
          const account = await tested(accountFrom(given));
          stored.save(account);
          changed();
          return shown(account);
        },
        'mail.test': async ({ name }) => tested(named(name)).then(() => ({})),
        async 'mail.remove'({ name }) {
          stored.remove(named(name).name);
          changed();
          return {};
        },
      }),
    };
  },
});
