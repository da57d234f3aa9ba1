import { declareClient } from './client-package.ts';

// Apart from the build, which runs before every test and needs no declarations.
declareClient('dist/client');
