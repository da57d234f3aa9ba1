import type { Handlers } from '#protocol/index';
import { ownerOf } from '../gate/owned-tools.ts';
import type { Needs } from '../services.ts';
import { listPermissions, revokePermission } from './permissions.ts';
import { listQuestions } from './questions.ts';

type ApprovalMethod = 'question.list' | 'permission.list' | 'permission.revoke';

export function approvalHandlers(host: Needs<'db' | 'events' | 'privateTexts' | 'toolbox'>): Handlers<ApprovalMethod> {
  const { db, events, privateTexts, toolbox } = host;
  return {
    async 'question.list'() {
      const questions = (await listQuestions(db)).map(privateTexts.fillReceipt);
      const isGone = (tool: string): boolean =>
        ownerOf(tool) !== undefined && !toolbox.all().some(({ name }) => name === tool);
      return { questions: questions.map((one) => (isGone(one.tool) ? { ...one, toolGone: true } : one)) };
    },
    'permission.list': async () => ({ permissions: await listPermissions(db) }),
    async 'permission.revoke'({ tool }) {
      await revokePermission(db, tool);
      events.changed('approvals');
      return {};
    },
  };
}
