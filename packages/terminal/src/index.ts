// What a command's action is written with. A file that `sayso --help` loads must not import it.
export * from './by-prefix.ts';
export * from './environment.ts';
export * from './failure.ts';
export * from './feature.ts';
export * from './interrupt.ts';
export * from './options.ts';
export * from './output.ts';
export * from './piped.ts';
export * from './progress.ts';
export * from './with-client.ts';
