import { APICallError } from '@ai-sdk/provider';
import { RetryError } from 'ai';
import { SaysoError, toFailure } from '#protocol/errors';
import type { Endpoint } from './endpoint.ts';

export type FailureKind =
  | 'unreachable'
  | 'dropped'
  | 'key'
  | 'unknown-model'
  | 'no-endpoint'
  | 'no-tools'
  | 'quota'
  | 'busy'
  | 'overflow'
  | 'server'
  | 'request'
  | 'other';

interface Diagnosis {
  kind: FailureKind;
  status?: number;
  /** The server's own words, which may quote the key. */
  detail: string;
}

const MAX_DETAIL_CHARS = 200;
const OVERFLOW = /context[ _](length|size|window)|prompt is too long|too many tokens|maximum number of tokens/i;
const UNKNOWN_MODEL =
  /(unknown|invalid|no such) model|\bmodels?\b.{0,200}(not found|not exist|no longer available|been (deprecated|retired|decommissioned))|^model:/i;
const UNKNOWN_MODEL_CODE = /model_(not_found|decommissioned)/;
const NO_TOOLS =
  /(not|n't) support (tool|function)|support tool use|(tools?|function)( use| call\w*)?\W* (is |are )?(not supported|unsupported)|--jinja|--enable-auto-tool-choice/i;
const DROPPED = /other side closed|terminated|ECONNRESET|EPIPE|(headers|body) timeout/i;

function describe(error: unknown, depth = 0): string {
  if (typeof error !== 'object' || error === null) return String(error);
  const { message, code, cause, error: inner } = error as Record<string, unknown>;
  const own = typeof message === 'string' && message ? message : typeof code === 'string' ? code : '';
  const next = depth < 3 && (cause ?? inner) ? describe(cause ?? inner, depth + 1) : '';
  return own.includes(next) ? own : [own, next].filter(Boolean).join(': ');
}

export function diagnose(thrown: unknown): Diagnosis {
  const error = RetryError.isInstance(thrown) ? thrown.lastError : thrown;
  const call = APICallError.isInstance(error) ? error : undefined;
  const status = (error as { statusCode?: number } | undefined)?.statusCode;
  // Without a body in the provider's own format, the SDK's message is only the status text.
  const detail = (call && !call.data && call.responseBody) || describe(error);
  const kind = (): FailureKind => {
    if (UNKNOWN_MODEL_CODE.test(call?.responseBody ?? detail)) return 'unknown-model';
    if (status === 401 || status === 403 || /API key not valid|API_KEY_INVALID/.test(detail)) return 'key';
    if (status === 402 || /insufficient_quota|credit balance/.test(call?.responseBody ?? detail)) return 'quota';
    if (status === 429) return 'busy';
    if (status === 413 || OVERFLOW.test(detail)) return 'overflow';
    if (NO_TOOLS.test(detail)) return 'no-tools';
    if (UNKNOWN_MODEL.test(detail)) return 'unknown-model';
    if (status === 404 || status === 405) return 'no-endpoint';
    if (status && (status >= 500 || status === 408)) return 'server';
    if (status && status >= 400) return 'request';
    if (DROPPED.test(detail)) return 'dropped';
    if (/overloaded|server.error/i.test(detail)) return 'server';
    return call && !status ? 'unreachable' : 'other';
  };
  return { kind: kind(), status, detail };
}

/** Whether the same call may well succeed a moment later. Takes a raw error or an explained one. */
export function isTransient(error: unknown): boolean {
  if (error instanceof SaysoError) return error instanceof TransientError;
  return ['busy', 'server', 'dropped'].includes(diagnose(error).kind);
}

export class TransientError extends SaysoError {}

/** The result has no `cause`, because the SDK's error holds the request and whatever the server echoed. */
export function explainFailure(error: unknown, endpoint?: Endpoint): SaysoError {
  if (error instanceof SaysoError) return error;
  if (toFailure(error).code === 'cancelled') return new SaysoError('cancelled', 'Cancelled.');
  const { kind, status, detail } = diagnose(error);
  const said = (endpoint?.key ? detail.replaceAll(endpoint.key, '[key]') : detail)
    .replace(/\s+/g, ' ')
    .slice(0, MAX_DETAIL_CHARS)
    .replace(/[. ]+$/, '');
  if (!endpoint) return new SaysoError('model', `The embedded model failed (${said}).`);

  const { url, modelId, key, keyVariable, api } = endpoint;
  const server = `The model server at ${url}`;
  const sentences: Record<FailureKind, string> = {
    unreachable: `${server} cannot be reached (${said.replace('Cannot connect to API: ', '')}): start it, or choose another model in Settings.`,
    dropped: `${server} dropped the connection: try again.`,
    key: `${server} ${key ? 'refused the key: check' : 'needs a key: set'} ${keyVariable}, or save one in Settings.`,
    'unknown-model': `${server} has no model "${modelId}" (${said}): choose one that it has in Settings.`,
    'no-tools': `${server} takes no tools for ${modelId} (${said}): choose another model in Settings.`,
    'no-endpoint': `${server} has no ${api} API (HTTP ${status}): check the base URL, which usually ends in /v1, and the api setting.`,
    quota: `${server} says that the account is out of credit.`,
    busy: `${server} is limiting requests (HTTP 429): try again shortly.`,
    overflow: `The request is too long for ${modelId}: start a new conversation, or set contextTokens to the model's real limit.`,
    server: `${server} failed (${status ? `HTTP ${status}: ` : ''}${said}): try again.`,
    request: `${server} refused the request (HTTP ${status}: ${said}).`,
    other: `${server} gave an answer that could not be used (${said}).`,
  };
  return new (isTransient(error) ? TransientError : SaysoError)('model', sentences[kind]);
}
