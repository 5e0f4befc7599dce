import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { BUILD } from './game';

/**
 * The build as it would be with another version on its title, without building it again: that chunk is renamed, and so
 * is every file that names a renamed one.
 */
export function deriveRelease(folder, version) {
  cpSync(BUILD, folder, { recursive: true });
  const assets = join(folder, 'assets');
  const names = readdirSync(assets).filter((name) => /\.(js|css|json)$/.test(name));
  const texts = new Map(names.map((name) => [name, readFileSync(join(assets, name), 'utf8')]));
  const app = names.find((name) => /^start-.*js$/.test(name));
  texts.set(app, texts.get(app).replace(manifest.version, version));

  const changed = new Set([app]);
  for (const name of changed) for (const [other, text] of texts) if (text.includes(name)) changed.add(other);
  const renamed = (text) =>
    [...changed].reduce(
      (all, name) => all.replaceAll(name, name.replace(/.{8}(?=\.\w+$)/, 'nextnext')),
      text,
    );
  for (const name of changed) {
    rmSync(join(assets, name));
    writeFileSync(join(assets, renamed(name)), renamed(texts.get(name)));
  }
  for (const file of ['index.html', 'sw.js'].map((name) => join(folder, name))) {
    const text = renamed(readFileSync(file, 'utf8'));
    writeFileSync(file, text.replace(/\w{32}(?=","url":"index\.html")/, 'next'));
  }
}
