import { z } from 'zod';

/** In a whole number, a point or a comma before three digits can only part the thousands. */
const ungrouped = (value: unknown): unknown =>
  typeof value === 'string' && /^[1-9]\d{0,2}([.,'\s]\d{3})+$/.test(value.trim()) ? value.replace(/\D/g, '') : value;

export const text = z.string().min(1);
export const httpUrl = z.url({
  protocol: /^https?$/,
  error: 'expected an address that starts with http:// or https://',
});
export function wholeNumber(min: number, max: number) {
  const expected = `expected a whole number from ${min.toLocaleString('en')} to ${max.toLocaleString('en')}`;
  return z.preprocess(ungrouped, z.coerce.number(expected).int(expected).min(min, expected).max(max, expected));
}
export const oneOf = <Choices extends z.ZodEnum>(choices: Choices) =>
  z.preprocess((value) => (typeof value === 'string' ? value.toLowerCase() : value), choices);

export type SettingsOf<Shape extends z.ZodRawShape> = z.infer<z.ZodObject<Shape>>;

export interface SettingMeta {
  description: string;
  /** The environment variable, where it is not `SAYSO_` and the setting's name. */
  env?: string;
  /** It is stored apart, and never shown. */
  secret?: boolean;
  /** The setting that names this key's server. A stored key goes to no other server than the one stored with it. */
  keyFor?: string;
}
