import { z } from 'zod';

export const deviceNameSchema = z
  .string()
  .trim()
  .regex(/^\P{Cc}{1,100}$/u, 'expected a name of 1 to 100 characters, on one line');
