import { bulkLinear, copied, embedding, type Linear, layerNorm, rowLinear, type Source } from '#models/graph/layers';
import { logMel } from './mel.ts';
import type { WhisperConfig } from './publisher.ts';

const ATTENTION = 'com.microsoft.MultiHeadAttention';

function feedForward(source: Source, linear: Linear, input: string, layer: string): string {
  const { op } = source.graph;
  const wide = linear(layerNorm(source, input, `${layer}.final_layer_norm`), `${layer}.fc1`);
  return op('Add', [input, linear(op('com.microsoft.Gelu', [wide]), `${layer}.fc2`)]);
}

/**
 * `samples` [1, 1, n] to each decoder layer's `audio_key_N` and `audio_value_N` [1, head, position, width]. The window is
 * as long as the samples, whose `positions` count from 0. Each output ends with its `silence_after_` input.
 */
export function buildEncoder(source: Source, config: WhisperConfig): void {
  const { graph } = source;
  const { op } = graph;
  const linear = bulkLinear(source);
  let hidden = logMel(graph, graph.input('samples', 'float32'), config.num_mel_bins);
  for (const stride of [1, 2]) {
    const kernel = [copied(source, `encoder.conv${stride}.weight`), copied(source, `encoder.conv${stride}.bias`)];
    hidden = op('com.microsoft.Gelu', [op('Conv', [hidden, ...kernel], { pads: [1, 1], strides: [stride] })]);
  }
  const places = op('Gather', [copied(source, 'encoder.embed_positions.weight'), graph.input('positions', 'int32')]);
  hidden = op('Add', [op('Transpose', [hidden], { perm: [0, 2, 1] }), places]);

  for (let index = 0; index < config.encoder_layers; index++) {
    const layer = `encoder.layers.${index}`;
    const normal = layerNorm(source, hidden, `${layer}.self_attn_layer_norm`);
    const projections = ['q', 'k', 'v'].map((part) => linear(normal, `${layer}.self_attn.${part}_proj`));
    const attended = op(ATTENTION, projections, { num_heads: config.encoder_attention_heads });
    hidden = op('Add', [hidden, linear(attended, `${layer}.self_attn.out_proj`)]);
    hidden = feedForward(source, linear, hidden, layer);
  }
  hidden = layerNorm(source, hidden, 'encoder.layer_norm');

  const heads = config.decoder_attention_heads;
  const byHead = graph.integers([1, -1, heads, config.d_model / heads]);
  for (let index = 0; index < config.decoder_layers; index++) {
    for (const part of ['key', 'value']) {
      const projected = linear(hidden, `decoder.layers.${index}.encoder_attn.${part[0]}_proj`);
      const name = `audio_${part}_${index}`;
      const followed = op('Concat', [projected, graph.input(`silence_after_${name}`, 'float32')], { axis: 1 });
      graph.output(name, op('Transpose', [op('Reshape', [followed, byHead])], { perm: [0, 2, 1, 3] }));
    }
  }
  graph.save();
}

/**
 * Any number of `tokens` [1, n] at `positions`, after `past_key_N` and `past_value_N`. `mask` [1, 1, n, past + n] says which
 * tokens each one sees, so they may be the branches of a tree. Gives `log_probs` of the token that follows each of `rows`,
 * and the longer past as `key_N` and `value_N`.
 */
export function buildDecoder(source: Source, config: WhisperConfig): void {
  const { graph, weights } = source;
  const { op, input } = graph;
  const linear = rowLinear(source);
  const heads = { num_heads: config.decoder_attention_heads };
  const places = op('Gather', [copied(source, 'decoder.embed_positions.weight'), input('positions', 'int32')]);
  const mask = input('mask', 'float32');
  let hidden = op('Add', [embedding(source, input('tokens', 'int32'), 'decoder.embed_tokens'), places]);

  for (let index = 0; index < config.decoder_layers; index++) {
    const layer = `decoder.layers.${index}`;
    const pair = (prefix: string): string[] => [`${prefix}key_${index}`, `${prefix}value_${index}`];
    const inputs = (prefix: string): string[] => pair(prefix).map((name) => input(name, 'float32'));

    const normal = layerNorm(source, hidden, `${layer}.self_attn_layer_norm`);
    const projections = ['q', 'k', 'v'].map((part) => linear(normal, `${layer}.self_attn.${part}_proj`));
    const [attended, ...present] = graph.opWithOutputs(
      ATTENTION,
      [...projections, '', '', mask, ...inputs('past_')],
      [`attended_${index}`, ...pair('')],
      heads,
    );
    for (const name of present) graph.output(name, name);
    hidden = op('Add', [hidden, linear(attended, `${layer}.self_attn.out_proj`)]);

    const query = linear(layerNorm(source, hidden, `${layer}.encoder_attn_layer_norm`), `${layer}.encoder_attn.q_proj`);
    const heard = op(ATTENTION, [query, ...inputs('audio_')], heads);
    hidden = op('Add', [hidden, linear(heard, `${layer}.encoder_attn.out_proj`)]);
    hidden = feedForward(source, linear, hidden, layer);
  }

  const wanted = layerNorm(source, op('Gather', [hidden, input('rows', 'int32')], { axis: 1 }), 'decoder.layer_norm');
  const head = weights.names.includes('proj_out.weight') ? 'proj_out' : 'decoder.embed_tokens';
  graph.output('log_probs', op('LogSoftmax', [linear(wanted, head)]));
  graph.save();
}
