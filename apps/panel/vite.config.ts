import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  build: {
    outDir: '../../dist/panel',
    emptyOutDir: true,
    // The content security policy allows no script from a data URL.
    assetsInlineLimit: 0,
    modulePreload: false,
    // The panel comes from a host nearby, and every page is in one file so that it opens while disconnected.
    chunkSizeWarningLimit: 800,
    reportCompressedSize: false,
    license: { fileName: 'licenses.txt' },
  },
});
