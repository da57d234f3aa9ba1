import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  build: {
    outDir: '../../dist/panel',
    emptyOutDir: true,
    // The content security policy allows no script from a data URL.
    assetsInlineLimit: 0,
    modulePreload: false,
    reportCompressedSize: false,
    license: { fileName: 'licenses.txt' },
  },
});
