import { refuse } from '#protocol/index';
import { current, type Fact, type Session, whyNoPreference } from '../facts.ts';
import type { FactKind } from '../protocol.ts';
import { hasCodeForm, namesSecret } from '../secrets/signs.ts';
import { PROFILE_TOKENS, tokensOf } from './profile.ts';

async function whyNoPin(scope: Session, fact: Fact, kind: FactKind): Promise<string | undefined> {
  if (kind === 'preference') return 'A preference is in every prompt already.';
  if (fact.topic === 'secret')
    return 'That may hold a password, a code or an identity number, so it stays out of the profile.';
  const others = await current(scope).where('pinned', '=', true).where('id', '!=', fact.id).execute();
  const tokens = [fact, ...others].reduce((sum, one) => sum + tokensOf(one), 0);
  return tokens > PROFILE_TOKENS ? 'The profile has no room for that. Unpin or shorten a fact first.' : undefined;
}

async function whyNoWish(scope: Session, { text }: Fact): Promise<string | undefined> {
  const isSecret = namesSecret(text) && hasCodeForm(text);
  return isSecret
    ? 'That seems to hold a password or a code, and a preference is in every prompt.'
    : whyNoPreference(scope, text);
}

/** Pins or unpins a fact, or changes its kind for good. */
export async function changeFact(
  scope: Session,
  fact: Fact,
  changes: { pinned?: boolean; kind?: FactKind },
): Promise<Fact> {
  const { kind = fact.kind, pinned = fact.pinned && kind === 'fact' } = changes;
  const isNewWish = kind === 'preference' && fact.kind === 'fact';
  const refusal =
    (changes.pinned && (await whyNoPin(scope, fact, kind))) || (isNewWish && (await whyNoWish(scope, fact)));
  if (refusal) refuse(refusal);
  const changed = { kind, pinned, mayBeWish: false, unsettled: fact.unsettled || isNewWish };
  await scope.db.updateTable('facts').set(changed).where('id', '=', fact.id).execute();
  return { ...fact, ...changed };
}
