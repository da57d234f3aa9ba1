import type {
  LanguageModelV4FinishReason,
  LanguageModelV4Middleware,
  LanguageModelV4StreamPart,
} from '@ai-sdk/provider';
import { TransientError } from './failures.ts';

function brokeOff({ unified, raw }: LanguageModelV4FinishReason): boolean {
  if (unified === 'other') return !raw || /error|abort/i.test(raw);
  return unified === 'interrupted' || unified === 'error';
}

function checkingTheEnd(): TransformStream<LanguageModelV4StreamPart, LanguageModelV4StreamPart> {
  const calls: LanguageModelV4StreamPart[] = [];
  let finish: Extract<LanguageModelV4StreamPart, { type: 'finish' }> | undefined;
  let failed = false;
  return new TransformStream({
    transform(part, controller) {
      failed ||= part.type === 'error';
      if (part.type === 'finish') finish = part;
      else if (part.type === 'tool-call') calls.push(part);
      else controller.enqueue(part);
    },
    flush(controller) {
      if (finish && !failed && !brokeOff(finish.finishReason)) {
        for (const part of [...calls, finish]) controller.enqueue(part);
        return;
      }
      if (!failed)
        controller.enqueue({ type: 'error', error: new TransientError('model', "The model's reply broke off.") });
      if (finish) controller.enqueue({ ...finish, finishReason: { ...finish.finishReason, unified: 'error' } });
    },
  });
}

/** A stream that ends without saying why is a transient error. Its tool calls may be cut short too, so none is made. */
export const failingBrokenStreams: LanguageModelV4Middleware = {
  specificationVersion: 'v4',
  async wrapStream({ doStream }) {
    const result = await doStream();
    return { ...result, stream: result.stream.pipeThrough(checkingTheEnd()) };
  },
};
