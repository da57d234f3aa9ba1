// A process that writes one file which is beyond a limit. On Linux a child inherits its parent's peak of memory, so the
// process that starts the measurements has to stay small.
import { EXCESSES, type Excess } from './excesses.ts';
import { saverIn } from './parsers.ts';

const [dir = '', name = ''] = process.argv.slice(2);
const { file, make } = EXCESSES[name] as Excess;
console.log(JSON.stringify(saverIn(dir)(file, make())));
