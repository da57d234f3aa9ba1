/** The type of a function's input, or of a part of it. The methods are named as zod's are. */
export interface Schema<T = unknown> {
  readonly json: Record<string, unknown>;
  readonly isOptional: boolean;
  /** Never set: it only carries the type. */
  readonly type: T;
  describe(text: string): Schema<T>;
  optional(): Schema<T | undefined>;
  default(value: T): Schema<Exclude<T, undefined>>;
  /** Of a number's value, or of a string's or an array's length. */
  min(least: number): Schema<T>;
  max(most: number): Schema<T>;
  int(): Schema<T>;
}

export type Shape = Record<string, Schema>;
export type Infer<Fields extends Shape> = { [Name in keyof Fields]: Fields[Name]['type'] };

function schema<T>(json: Record<string, unknown>, isOptional = false): Schema<T> {
  const bounded = json.type === 'string' ? 'Length' : json.type === 'array' ? 'Items' : 'imum';
  const and = (more: object): Schema<T> => schema({ ...json, ...more }, isOptional);
  return {
    json,
    isOptional,
    type: undefined as T,
    describe: (description) => and({ description }),
    optional: () => schema(json, true),
    default: (value) => schema({ ...json, default: value }, true),
    min: (least) => and({ [`min${bounded}`]: least }),
    max: (most) => and({ [`max${bounded}`]: most }),
    int: () => and({ type: 'integer' }),
  };
}

export const s = {
  string: (): Schema<string> => schema({ type: 'string' }),
  number: (): Schema<number> => schema({ type: 'number' }),
  boolean: (): Schema<boolean> => schema({ type: 'boolean' }),
  /** A day, as YYYY-MM-DD. */
  date: (): Schema<string> => schema({ type: 'string', format: 'date' }),
  enum: <const T extends string>(values: readonly T[]): Schema<T> => schema({ type: 'string', enum: values }),
  array: <T>(item: Schema<T>): Schema<T[]> => schema({ type: 'array', items: item.json }),
  object: <Fields extends Shape>(fields: Fields): Schema<Infer<Fields>> =>
    schema({
      type: 'object',
      properties: Object.fromEntries(Object.entries(fields).map(([name, { json }]) => [name, json])),
      required: Object.keys(fields).filter((name) => !fields[name]?.isOptional),
    }),
};
