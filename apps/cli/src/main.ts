import { reportFailure } from '#terminal/failure';
import { program } from './program.ts';

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', () => process.exit());

await program().parseAsync().catch(reportFailure);
