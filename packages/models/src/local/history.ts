import type { LanguageModelV4Message, LanguageModelV4Prompt, LanguageModelV4ToolResultPart } from '@ai-sdk/provider';
import type { ChatHistoryItem, ChatModelResponse } from 'node-llama-cpp';

export function textsOf({ content }: LanguageModelV4Message): string[] {
  return typeof content === 'string' ? [content] : content.flatMap((part) => (part.type === 'text' ? part.text : []));
}

export function toolResults(prompt: LanguageModelV4Prompt): LanguageModelV4ToolResultPart[] {
  return prompt.flatMap(({ role, content }) =>
    role === 'tool' ? content.filter((part) => part.type === 'tool-result') : [],
  );
}

export function resultValue({ output }: LanguageModelV4ToolResultPart): unknown {
  if (output.type === 'execution-denied') return { error: output.reason ?? output.type };
  return output.type === 'error-text' ? { error: output.value } : output.value;
}

/** The prompt as node-llama-cpp's history, which keeps a call and its result together, in the model's open response. */
export function toChatHistory(prompt: LanguageModelV4Prompt, { withCalls }: { withCalls: boolean }): ChatHistoryItem[] {
  const history: ChatHistoryItem[] = [];
  function openResponse(): ChatModelResponse['response'] {
    if (history.at(-1)?.type !== 'model') history.push({ type: 'model', response: [] });
    return (history.at(-1) as ChatModelResponse).response;
  }
  for (const [index, message] of prompt.entries()) {
    if (message.role === 'system' || message.role === 'user') {
      history.push({ type: message.role, text: textsOf(message).join('\n\n') });
    } else if (message.role === 'assistant') {
      openResponse().push(...textsOf(message));
      // Only the next message is searched, since a call's id may be used again in a later step.
      const results = toolResults(prompt.slice(index + 1, index + 2));
      const calls = withCalls ? message.content.filter((part) => part.type === 'tool-call') : [];
      for (const [position, call] of calls.entries()) {
        const result = results.find(({ toolCallId }) => toolCallId === call.toolCallId);
        openResponse().push({
          type: 'functionCall',
          name: call.toolName,
          params: call.input,
          result: result && resultValue(result),
          startsNewChunk: position === 0,
        });
      }
    }
  }
  openResponse();
  return history;
}
