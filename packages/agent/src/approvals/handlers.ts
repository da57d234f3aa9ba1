import type { Handlers } from '#protocol/index';
import type { Needs } from '../services.ts';
import { listPermissions, revokePermission } from './permissions.ts';
import { listQuestions } from './questions.ts';

type ApprovalMethod = 'question.list' | 'permission.list' | 'permission.revoke';

export function approvalHandlers(host: Needs<'db' | 'events' | 'privateTexts'>): Handlers<ApprovalMethod> {
  const { db, events, privateTexts } = host;
  return {
    'question.list': async () => ({
      questions: (await listQuestions(db)).map(privateTexts.fillReceipt),
    }),
    'permission.list': async () => ({ permissions: await listPermissions(db) }),
    async 'permission.revoke'({ tool }) {
      await revokePermission(db, tool);
      events.changed('approvals');
      return {};
    },
  };
}
