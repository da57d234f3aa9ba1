import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  build: {
    outDir: '../../dist/panel',
    emptyOutDir: true,
    // The content security policy allows no script from a data URL.
    assetsInlineLimit: 0,
    modulePreload: false,
    // Both files are fetched at the start, so that every page opens while disconnected.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'libraries', test: /node_modules/ }] } } },
    reportCompressedSize: false,
    license: { fileName: 'licenses.txt' },
  },
});
