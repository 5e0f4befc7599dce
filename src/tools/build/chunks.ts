import { resolve } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';
import { reachable } from './graph.ts';

type Group = Rolldown.CodeSplittingGroup;

/** Takes those of the entry's own imports that match. */
function under(entry: string, name: string, pattern: RegExp): Group {
  const start = normalizePath(resolve(entry));
  let imported: Set<string> | undefined;
  return {
    debugName: name,
    name: (id, graph) => {
      imported ??= reachable([start], (each) => graph.getModuleInfo(each)?.importedIds ?? []);
      return id !== start && !id.endsWith('.css') && imported.has(id) && pattern.test(id) ? name : null;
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
  under('src/app/start.tsx', 'libraries', /node_modules\//),
  under('src/app/start.tsx', 'shared', /\/src\/(kernel|platform|ui)\//),
  under('src/app/start.tsx', 'places', /\/src\/games\/(?!defense\/)\w+\/(?!index\.tsx)/),
  under('src/app/start.tsx', 'rules', /\/src\/games\/defense\/(content|rules|replay|bots)\//),
];

const isStyle = (id: string): boolean => id.endsWith('.css');

/**
 * Fails the build unless the app's styles are bundled in the order of their imports, since a later rule wins. The bundler
 * orders them by the lazy module whose path sorts first, so start.tsx must sort before every screen.
 */
export const stylesInOrder: Plugin = {
  name: 'styles-in-order',
  renderChunk(_, { moduleIds }) {
    const start = normalizePath(resolve('src/app/start.tsx'));
    if (!moduleIds.includes(start)) return;
    const seen = new Set<string>();
    const visit = (id: string): void => {
      if (seen.has(id)) return;
      seen.add(id);
      this.getModuleInfo(id)?.importedIds.forEach(visit);
    };
    visit(start);
    const bundled = moduleIds.filter(isStyle);
    const misplaced = [...seen].filter(isStyle).find((id, place) => id !== bundled[place]);
    if (misplaced) this.error(`${misplaced} is bundled out of the order of its import.`);
  },
};
