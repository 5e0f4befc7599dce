import { build } from 'vite';

// One file with its libraries inside, so the installed package needs no dependencies.
await build({
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: { ssr: 'src/tools/serve.ts', outDir: '.cli' },
});
