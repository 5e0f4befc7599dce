import react from '@vitejs/plugin-react';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { loadEnv, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };
import { chunkGroups, stylesInOrder } from './src/tools/build/chunks.ts';
import { loadPlan } from './src/tools/build/loadPlan.ts';

const offline = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src/platform/offline',
  filename: 'sw.ts',
  injectRegister: false,
  manifest: {
    name: 'Night Market Defense 夜市防衛戰',
    short_name: '夜市防衛戰',
    description: 'Hold three night-market stalls against hungry ghosts.',
    display: 'standalone',
    orientation: 'landscape',
    background_color: '#1a0d24',
    theme_color: '#1a0d24',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  includeManifestIcons: false,
  injectManifest: {
    globPatterns: ['index.html', 'from-disk.js', 'icon-64.png', 'assets/packs-*.json'],
    rollupFormat: 'iife',
  },
});

/** index.html names from-disk.js by its place in the checkout, since that page gets opened from the disk too. */
const publicAtRoot: Plugin = {
  name: 'public-at-root',
  transformIndexHtml: (html) => html.replace('./public/', './'),
};

/** uPlot hands `navigator.language` to Intl as it loads, which throws on a Linux locale such as "C" or "en-US@posix". */
const uPlotInAnyLocale: Plugin = {
  name: 'uplot-in-any-locale',
  transform: { filter: { id: /uplot/i }, handler: (code) => code.replace('nav.language', 'undefined') },
};

/** These touch no store and no global, so they can share their modules, which take longer to load than most take to run. */
const PURE_TESTS = [
  'tests/kernel/*.test.ts',
  // The simulator's is the longest of all. These run last, and it would end alone.
  'tests/tools/!(sim).test.ts',
  'tests/games/defense/{rules,bots,replay,content}/**/*.test.ts',
  'tests/games/cards/!(store).test.ts',
  'tests/games/inn/!(rules).test.ts',
  'tests/games/sprout/*.test.ts',
];

export default defineConfig(({ mode }) => {
  const given = loadEnv(mode, '.');
  process.env.VITE_VERSION = given.VITE_VERSION ?? manifest.version;
  process.env.VITE_ENVIRONMENT = given.VITE_ENVIRONMENT ?? mode;
  // Link previews want an absolute address. Cloudflare Pages supplies its own.
  process.env.VITE_PREVIEW_BASE = `${given.VITE_SITE_URL ?? process.env.CF_PAGES_URL ?? '.'}/`.replace(
    /\/+$/,
    '/',
  );

  return {
    // Relative, so that the build runs from any sub-path.
    base: './',
    plugins: [react(), offline, publicAtRoot, uPlotInAnyLocale, stylesInOrder, loadPlan],
    build: {
      target: browserslistToEsbuild(),
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 800,
      license: { fileName: 'licenses.txt' },
      rolldownOptions: { output: { codeSplitting: { groups: chunkGroups() } } },
    },
    worker: { format: 'es' },
    test: {
      setupFiles: ['tests/setup.ts'],
      server: { deps: { inline: ['@pixi/react'] } },
      testTimeout: 60_000,
      pool: 'threads',
      maxWorkers: '100%',
      projects: [
        { extends: true, test: { name: 'rules', include: PURE_TESTS, isolate: false } },
        { extends: true, test: { name: 'app', include: ['tests/**/*.test.{ts,tsx}'], exclude: PURE_TESTS } },
      ],
    },
  };
});
