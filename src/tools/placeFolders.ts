import { existsSync, readdirSync } from 'node:fs';

const GAMES = new URL('../games/', import.meta.url);

/** The places that have `path` in their folder. Node cannot load the app's list, which needs Vite, so tools look. */
export function placesWith(path: string): string[] {
  return readdirSync(GAMES)
    .filter((place) => existsSync(new URL(`${place}/${path}`, GAMES)))
    .toSorted();
}

export async function importFrom<Module>(place: string, file: string): Promise<Module> {
  return (await import(new URL(`${place}/${file}`, GAMES).href)) as Module;
}
