import { z } from 'zod';

export interface Method<Params = z.ZodType, Result = z.ZodType> {
  about: string;
  params: Params;
  result: Result;
}

/** A schema, or the fields of an object's schema. */
type Fields = z.ZodType | z.ZodRawShape;
type SchemaOf<Given> = Given extends z.ZodType ? Given : Given extends z.ZodRawShape ? z.ZodObject<Given> : never;

const schemaOf = <Given extends Fields>(given: Given) =>
  (given instanceof z.ZodType ? given : z.object(given)) as SchemaOf<Given>;

/** Declares a method. `about` is its entry in the protocol's reference. */
export const method = <Params extends Fields, Result extends Fields>(
  about: string,
  params: Params,
  result: Result,
): Method<SchemaOf<Params>, SchemaOf<Result>> => ({ about, params: schemaOf(params), result: schemaOf(result) });
