import { z } from 'zod';

export const text = z.string().min(1);
export const httpUrl = z.url({
  protocol: /^https?$/,
  error: 'expected an address that starts with http:// or https://',
});
export const wholeNumber = (min: number, max: number) => z.coerce.number().int().min(min).max(max);
export const oneOf = <Choices extends z.ZodEnum>(choices: Choices) =>
  z.preprocess((value) => (typeof value === 'string' ? value.toLowerCase() : value), choices);
