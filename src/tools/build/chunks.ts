import { resolve } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';
import { reachable } from './graph.ts';

type Group = Rolldown.CodeSplittingGroup;

const START = normalizePath(resolve('src/app/start.tsx'));

const isStyle = (id: string): boolean => id.endsWith('.css');

/** Takes those of the app's own imports that match. */
function underApp(name: string, pattern: RegExp): Group {
  let imported: Set<string> | undefined;
  return {
    debugName: name,
    name: (id, graph) => {
      imported ??= reachable([START], (each) => graph.getModuleInfo(each)?.importedIds ?? []);
      return id !== START && !isStyle(id) && imported.has(id) && pattern.test(id) ? name : null;
    },
  };
}

/**
 * A chunk's hash covers the names of all that it imports, so one edit renames every chunk above it. These lie below
 * whatever names a lazy screen, the steadiest lowest. Styles stay together, since their order counts.
 */
export const chunkGroups = (): Group[] => [
  {
    name: 'downloads',
    test: /vite\/preload-helper|\/src\/platform\/(downloads|plan|progress|refetch|retry)\./,
  },
  { name: 'react', test: /node_modules\/(react|react-dom|scheduler)\// },
  { name: 'reconciler', test: /node_modules\/react-reconciler\// },
  underApp('libraries', /node_modules\//),
  underApp('shared', /\/src\/(kernel|platform|ui)\//),
  underApp('places', /\/src\/games\/(?!defense\/)\w+\/(?!index\.tsx)/),
  underApp('rules', /\/src\/games\/defense\/(content|rules|replay|bots)\//),
];

/**
 * Fails the build unless the app's styles are bundled in the order of their imports, since a later rule wins. The bundler
 * orders them by the lazy module whose path sorts first, so start.tsx must sort before every screen.
 */
export const stylesInOrder: Plugin = {
  name: 'styles-in-order',
  renderChunk(_, { moduleIds }) {
    if (!moduleIds.includes(START)) return;
    const seen = new Set<string>();
    const visit = (id: string): void => {
      if (seen.has(id)) return;
      seen.add(id);
      this.getModuleInfo(id)?.importedIds.forEach(visit);
    };
    visit(START);
    const bundled = moduleIds.filter(isStyle);
    const misplaced = [...seen].filter(isStyle).find((id, place) => id !== bundled[place]);
    if (misplaced) this.error(`${misplaced} is bundled out of the order of its import.`);
  },
};
