import { type RawBuilder, sql } from 'kysely';

/** Discards a proposal that is not this conversation's, and so asks first. */
export const DISCARD_OTHER = 'proposal_discard_other';

/** The proposals that a conversation made, and those that are applied because the user said yes in it. */
export const ofConversation = (conversationId: string | undefined): RawBuilder<boolean> => sql`coalesce(
  proposals.conversation_id = ${conversationId ?? null} or proposals.state = 'applied' and proposals.digest in (
    select x.arguments ->> 'digest'
    from turns t join receipts r on r.turn_id = t.id join receipt_texts x on x.receipt_id = r.id
    where t.conversation_id = ${conversationId ?? null} and r.tool = 'proposal_apply' and r.status = 'succeeded'
      and r.allowed_by in ('user', 'voice')
  ), false)`;
