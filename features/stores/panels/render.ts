import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { messageOf, refuse } from '#protocol/index';
import { packagePath } from '#runtime/package-path';

const MAX_ROUNDS = 6;
const MAX_READS = 100;

/** The panel's own code runs beside the renderer, and may have forged this. */
const renderedSchema = z.object({ html: z.string(), wanted: z.array(z.string()) });
const readSchema = z.tuple([z.string(), z.unknown()]);

interface PanelTrial {
  /** What `buildPanel` returned. */
  script: string;
  /** Runs a script in a fresh sandbox, and returns its completion value. */
  evaluate(source: string): Promise<string>;
  /** Calls a function that only reads. */
  read(name: string, input: unknown): Promise<unknown>;
}

/**
 * Renders a panel as it first appears, then again with the answer to each `useRead`, until it asks for nothing new.
 * Effects and event handlers do not run. Throws if a render or a read fails.
 */
export async function renderPanel({ script, evaluate, read }: PanelTrial): Promise<{ html: string }> {
  const kit = await readFile(packagePath('dist', 'panel-render.js'), 'utf8');
  const answers: Record<string, { data: unknown }> = {};
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const source = `${kit};kit.render(${JSON.stringify(script)},JSON.parse(${JSON.stringify(JSON.stringify(answers))}))`;
    const { html, wanted } = await evaluate(source)
      .then((result) => renderedSchema.parse(JSON.parse(result)))
      .catch((error) => {
        const when = round === 0 ? 'before its data had arrived' : 'with its data';
        refuse(`The panel failed to render ${when}: ${messageOf(error)}`);
      });
    if (wanted.length === 0) return { html };
    if (wanted.length + Object.keys(answers).length > MAX_READS) {
      refuse(`The panel makes more than ${MAX_READS} reads. Return more from one function.`);
    }
    for (const key of wanted) {
      const [name, input] = readSchema.parse(JSON.parse(key));
      const data = await read(name, input).catch((error) => {
        refuse(`The panel's read of ${name} failed: ${messageOf(error)}`);
      });
      answers[key] = { data };
    }
  }
  refuse('The panel asks for something new at every render. Give useRead a steady input.');
}
