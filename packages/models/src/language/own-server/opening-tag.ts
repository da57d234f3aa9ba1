import type {
  LanguageModelV4CallOptions,
  LanguageModelV4Middleware,
  LanguageModelV4StreamPart,
} from '@ai-sdk/provider';
import { CLOSE, OPEN } from '../reasoning.ts';

type Part = LanguageModelV4StreamPart;

const thinks = ({ reasoning = 'none' }: LanguageModelV4CallOptions): boolean => reasoning !== 'none';

/** Whether a text began within reasoning. Undefined until it has a tag. */
function beganInside(text: string): boolean | undefined {
  const [opened, closed] = [text.indexOf(OPEN), text.indexOf(CLOSE)];
  if (closed >= 0 && (opened < 0 || closed < opened)) return true;
  return opened >= 0 ? false : undefined;
}

/**
 * Some chat templates put `<think>` in the prompt, so the reply begins with reasoning that only its closing tag marks.
 * Once a model has done so, each of its streams is held until that tag, and gets the opening one back. So is the first
 * stream that was asked to reason. A stream that ends with no tag is released as it is.
 */
export function withOpeningTag(): LanguageModelV4Middleware {
  /** By whether reasoning was asked for, since a template may depend on that. */
  const omitsTag = new Map<boolean, boolean>();
  const learn = (asked: boolean, omits: boolean): void => void omitsTag.set(asked, omits || !!omitsTag.get(asked));

  function restoring(asked: boolean): TransformStream<Part, Part> {
    let held: Part[] | undefined = (omitsTag.get(asked) ?? asked) ? [] : undefined;
    let [text, isKnown] = ['', false];

    function verdictAfter(part: Part): boolean | undefined {
      if (part.type === 'reasoning-delta') return false;
      if (part.type === 'finish') return part.finishReason.unified === 'length' && omitsTag.get(asked) === true;
      if (part.type !== 'text-delta') return undefined;
      // Only a tag that this piece completes is new.
      text = text.slice(-CLOSE.length) + part.delta;
      return beganInside(text);
    }

    function release(output: TransformStreamDefaultController<Part>, isReasoning: boolean): void {
      const first = isReasoning ? held?.find(({ type }) => type === 'text-delta') : undefined;
      for (const part of held ?? [])
        output.enqueue(part === first && part.type === 'text-delta' ? { ...part, delta: OPEN + part.delta } : part);
      held = undefined;
    }

    return new TransformStream({
      transform(part, output) {
        if (held) held.push(part);
        else output.enqueue(part);
        const verdict = isKnown ? undefined : verdictAfter(part);
        if (verdict === undefined) return;
        isKnown = true;
        learn(asked, verdict);
        release(output, verdict);
      },
      flush: (output) => release(output, false),
    });
  }

  return {
    specificationVersion: 'v4',
    async wrapGenerate({ doGenerate, params }) {
      const result = await doGenerate();
      if (result.content.some((part) => part.type === 'text' && beganInside(part.text))) learn(thinks(params), true);
      return result;
    },
    async wrapStream({ doStream, params }) {
      const result = await doStream();
      return { ...result, stream: result.stream.pipeThrough(restoring(thinks(params))) };
    },
  };
}
