import {
  type ChatHistoryItem,
  type ChatModelFunctions,
  type ChatModelResponse,
  ChatWrapper,
  type ChatWrapperGenerateContextStateOptions,
  type ChatWrapperGeneratedContextState,
  type ChatWrapperSettings,
  LlamaText,
  SpecialToken,
  SpecialTokensText,
} from 'node-llama-cpp';
import { prompt } from '#runtime/prompt';
import { spacedJson } from '../language/json-text.ts';
import { plainSchema } from './grammar-schema.ts';

const special = (text: string): SpecialTokensText => new SpecialTokensText(text);
const END = special('<|im_end|>\n');
const opening = (role: string): SpecialTokensText => special(`<|im_start|>${role}\n`);

/**
 * SmolLM3's own format. Its chat template renders no earlier calls, so node-llama-cpp cannot work the format out from
 * it, and would fall back to a syntax that the model has never seen.
 */
export class SmolLM3ChatWrapper extends ChatWrapper {
  readonly wrapperName = 'SmolLM3';
  override readonly settings: ChatWrapperSettings;
  readonly #thinking: boolean;
  readonly #assistant: LlamaText;

  constructor(thinking: boolean) {
    super();
    this.#thinking = thinking;
    this.#assistant = LlamaText(opening('assistant'), thinking ? '' : special('<think>\n\n</think>\n'));
    this.settings = {
      supportsSystemMessages: true,
      functions: {
        call: {
          optionalPrefixSpace: true,
          prefix: LlamaText(special('<tool_call>'), '\n{"name": "'),
          paramsPrefix: '", "arguments": ',
          suffix: LlamaText('}\n', special('</tool_call>')),
          emptyCallParamsPlaceholder: {},
        },
        result: { prefix: '', suffix: '' },
        parallelism: {
          call: { sectionPrefix: '', betweenCalls: '\n', sectionSuffix: LlamaText(END) },
          result: {
            sectionPrefix: LlamaText(opening('user')),
            betweenResults: '\n',
            sectionSuffix: LlamaText(END, this.#assistant),
          },
        },
      },
      segments: { thought: { prefix: LlamaText(special('<think>')), suffix: LlamaText(special('</think>')) } },
    };
  }

  override generateAvailableFunctionsSystemText(functions: ChatModelFunctions): LlamaText {
    const tools = Object.entries(functions).map(([name, { description, params }]) =>
      spacedJson({ name, description, parameters: plainSchema(params) }),
    );
    return LlamaText(prompt('tools-in-prompt', { tools }));
  }

  /** A solved example ends with its calls, which have no results. */
  #responseText({ response }: ChatModelResponse): LlamaText {
    const calls = response.filter((part) => typeof part === 'object' && part.type === 'functionCall');
    if (calls.length === 0 || calls.some(({ result }) => result !== undefined)) {
      return this.generateModelResponseText(response);
    }
    return LlamaText.joinValues(
      '\n',
      calls.map(({ name, params }) => this.generateFunctionCall(name, params)),
    );
  }

  override generateContextState(options: ChatWrapperGenerateContextStateOptions): ChatWrapperGeneratedContextState {
    const { chatHistory, availableFunctions = {} } = options;
    const [first, ...rest] = chatHistory;
    const instructions = first?.type === 'system' ? LlamaText.fromJSON(first.text) : '';
    const items = first?.type === 'system' ? rest : chatHistory;
    const message = (item: ChatHistoryItem, index: number): LlamaText => {
      if (item.type !== 'model') return LlamaText(opening(item.type), LlamaText.fromJSON(item.text), END);
      return LlamaText(this.#assistant, this.#responseText(item), index < items.length - 1 ? END : '');
    };
    const tools = Object.keys(availableFunctions).length > 0;
    return {
      contextText: LlamaText(
        opening('system'),
        `${prompt('smollm3/system', { thinking: this.#thinking })}\n\n`,
        instructions,
        tools ? LlamaText('\n\n', this.generateAvailableFunctionsSystemText(availableFunctions)) : '',
        '\n\n',
        END,
        items.map(message),
      ),
      stopGenerationTriggers: [LlamaText(new SpecialToken('EOS')), LlamaText(special('<|im_end|>'))],
    };
  }
}
