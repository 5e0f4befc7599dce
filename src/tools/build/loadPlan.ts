import { parse } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';
import {
  ATLASES,
  isClassicArt,
  isClassicSound,
  NIGHTS_FIRST,
  OPENING,
} from '../../games/defense/content/files.ts';
import { STREET, type Packs } from '../../platform/offline/cache.ts';
import type { Plan } from '../../platform/plan.ts';
import { reachable } from './graph.ts';

type Chunk = Rolldown.OutputChunk;

/** The lazy code that wave 1 needs. Left to itself, each of these would be asked for only once the last had run. */
const FIRST_CODE = [/\/src\/app\/start\.tsx$/, /\/scene\/Playfield\.tsx$/, /\/WebGLRenderer\.mjs$/];
const FIRST_FONTS = /\/fonts\/(\w+-latin|round-chinese-traditional)\.woff2$/;
/** A place's lazy screen. Its first group names its pack. */
const PLACE = /\/games\/(\w+)\/screens\/\w+Screen\.tsx$|\/(workbench)\/Workbench\.tsx$/;
const COMPRESSED = /\.(js|css|json)$/;

/** Reads a finished bundle. Files are named by their paths in it. */
class Build {
  readonly chunks: Chunk[];
  readonly paths: string[];
  private readonly sizes = new Map<string, number>();

  constructor(private readonly bundle: Rolldown.OutputBundle) {
    this.chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    this.paths = Object.keys(bundle).filter((path) => path.startsWith('assets/'));
  }

  chunkOf(source: RegExp): string {
    const chunk = this.chunks.find(({ moduleIds }) => moduleIds.some((id) => source.test(id)));
    if (!chunk) throw new Error(`No chunk holds ${source}, which the loading plan expects.`);
    return chunk.fileName;
  }

  sourceOf(path: string): string {
    const file = this.bundle[path]!;
    return (file.type === 'asset' ? file.originalFileNames[0] : file.facadeModuleId) ?? '';
  }

  /** A chunk's static imports and styles. */
  importsOf(path: string): string[] {
    const file = this.bundle[path];
    return file?.type === 'chunk' ? [...file.imports, ...file.viteMetadata!.importedCss] : [];
  }

  /** Those, and whatever it may fetch later. */
  usedBy(path: string): string[] {
    const file = this.bundle[path];
    if (file?.type !== 'chunk') return [];
    return [...this.importsOf(path), ...file.dynamicImports, ...file.viteMetadata!.importedAssets];
  }

  /** The main game's baked files of these names. */
  art(names: readonly string[]): string[] {
    return this.paths.filter((path) => {
      const { dir, name } = parse(this.sourceOf(path));
      return dir.endsWith('defense/baked/art') && names.includes(name);
    });
  }

  bytesOf(paths: Iterable<string>): Record<string, number> {
    for (const path of paths) {
      if (this.sizes.has(path)) continue;
      const file = this.bundle[path]!;
      const content = file.type === 'chunk' ? file.code : file.source;
      this.sizes.set(path, COMPRESSED.test(path) ? gzipSync(content).length : content.length);
    }
    return Object.fromEntries([...paths].map((path) => [path, this.sizes.get(path)!]));
  }
}

/** The pack of a file that the street's code names, but that only one place plays or shows. */
function ownerOf(source: string): string | undefined {
  const { name } = parse(source);
  const [, game, kind] = /games\/(\w+)\/baked\/(\w+)/.exec(source) ?? [];
  if (game === 'defense' && !(kind === 'art' ? isClassicArt : isClassicSound)(name)) return 'masks';
  return name.startsWith('music-') ? game : undefined;
}

function packsOf(build: Build): Packs {
  const doors = new Map<string, string>();
  for (const { fileName, facadeModuleId } of build.chunks) {
    const [, game, tool] = PLACE.exec(facadeModuleId ?? '') ?? [];
    if (game ?? tool) doors.set(fileName, (game ?? tool)!);
  }
  const from = (start: string): string[] => [
    ...reachable([start], (path) => build.usedBy(path).filter((each) => !doors.has(each))),
  ];
  const ownedBy = (pack: string): string[] =>
    build.paths.filter((path) => ownerOf(build.sourceOf(path)) === pack);
  // A character that several places use is in the font file of only one.
  const fontOfAPlace = new RegExp(`-(${[...doors.values()].join('|')})\\.woff2$`);
  const fonts = build.paths.filter((path) => fontOfAPlace.test(build.sourceOf(path)));
  const named = new Set(from(build.chunkOf(/\/src\/main\.tsx$/)));

  const packs: Record<string, string[]> = {
    [STREET]: [...named].filter((path) => !ownerOf(build.sourceOf(path)) && !fonts.includes(path)),
    defense: ownedBy('defense'),
    masks: [...ownedBy('defense'), ...ownedBy('masks')],
  };
  for (const [door, pack] of doors) {
    const own = from(door).filter((path) => !named.has(path));
    packs[pack] = [...own, ...ownedBy(pack), ...(pack === 'workbench' ? packs.masks! : fonts)];
  }
  const packed = new Set(Object.values(packs).flat());
  const stray = build.paths.filter((path) => !packed.has(path));
  if (stray.length > 0) throw new Error(`No place would keep ${stray.join(', ')} for offline play.`);
  return Object.fromEntries(Object.entries(packs).map(([name, paths]) => [name, build.bytesOf(paths)]));
}

function planOf(build: Build, packs: string): Plan {
  const starts = FIRST_CODE.map((source) => build.chunkOf(source));
  const code = [
    ...reachable(starts, (path) => build.importsOf(path)),
    ...build.paths.filter((path) => FIRST_FONTS.test(build.sourceOf(path))),
  ];
  const art = build.art([OPENING.atlas, ...OPENING.pictures]);
  const atNight = build.art(NIGHTS_FIRST);
  const atlases = build.art(Object.values(ATLASES).flatMap((all) => all.map(({ name }) => name)));
  const bytes = build.bytesOf([...code, ...art, ...atlases]);
  // The large ones first, so that the line is full while the small ones wait out their round trips.
  code.sort((a, b) => bytes[b]! - bytes[a]!);
  return { code, art, artOfRoute: { '/masks': atNight }, bytes, packs };
}

function preloadOf(path: string): string {
  const kind = path.endsWith('.css') ? 'style' : 'font';
  const rel = path.endsWith('.js') ? 'rel="modulepreload"' : `rel="preload" as="${kind}"`;
  return `<link ${rel} crossorigin href="./${path}">`;
}

/** Writes into index.html what wave 1 needs, and beside it the list of what each place needs offline. */
export const loadPlan: Plugin = {
  name: 'load-plan',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const build = new Build(bundle);
      const packs = this.emitFile({
        type: 'asset',
        name: 'packs.json',
        source: JSON.stringify(packsOf(build)),
      });
      const plan = planOf(build, this.getFileName(packs));
      const page = bundle['index.html'] as Rolldown.OutputAsset;
      const html = String(page.source);
      // A block of data is no script to the content security policy.
      const tags = [
        ...plan.code.filter((path) => !html.includes(path)).map(preloadOf),
        `<script type="application/json" id="plan">${JSON.stringify(plan)}</script>`,
      ];
      page.source = html.replace('</head>', `${tags.join('\n')}\n</head>`);
    },
  },
};
