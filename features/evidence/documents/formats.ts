import type { DocumentFormat } from './extract.ts';

type Format = DocumentFormat | 'markdown' | 'html' | 'code' | 'text' | 'table' | 'data' | 'unsupported' | 'binary';

const EXTENSIONS: Record<Format, string> = {
  pdf: 'pdf',
  word: 'docx docm dotx dotm',
  excel: 'xlsx xlsm xltx xltm',
  slides: 'pptx pptm ppsx potx',
  markdown: 'md markdown mdx',
  html: 'html htm xhtml',
  code:
    'py pyi pyx js jsx mjs cjs ts tsx mts cts vue svelte rs go java kt kts scala groovy cs fs c cc cpp cxx h hh hpp m mm ' +
    'cu swift rb php lua dart ex exs erl hs ml clj jl r pl pm sh bash zsh ps1 zig nim sql proto',
  text: 'txt rst adoc org tex text eml',
  table: 'csv tsv',
  data: 'json jsonl ipynb yaml yml toml ini cfg xml lock map css scss less svg po pot log snap',
  unsupported: 'doc xls xlsb ppt pps odt ods odp rtf epub pages numbers msg one pub xps oxps wps',
  binary:
    'png jpg jpeg gif webp heic ico bmp tif tiff psd mp3 m4a wav flac ogg mp4 mov mkv webm avi zip gz tgz bz2 xz zst 7z ' +
    'rar tar jar whl dmg iso exe dll so dylib o a class pyc wasm mo ttf otf woff woff2 eot sqlite db bin onnx gguf',
};

const FORMATS = new Map(
  Object.entries(EXTENSIONS).flatMap(([format, list]) => list.split(' ').map((name) => [name, format as Format])),
);

export const knownFormatOf = (path: string): Format | undefined =>
  FORMATS.get(/\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? '');

/** An unknown extension is text, until its bytes say otherwise. */
export const formatOf = (path: string): Format => knownFormatOf(path) ?? 'text';

export const isDocument = (format: Format): format is DocumentFormat =>
  format === 'pdf' || format === 'word' || format === 'excel' || format === 'slides';
