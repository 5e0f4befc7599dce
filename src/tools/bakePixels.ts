import { mkdir, rm, writeFile } from 'node:fs/promises';
import type { Sprite } from '../artkit/pixels';
import { packPixels } from './bake/pixelSheet';
import { ART_OWNERS, artStamp, stampFile } from './bake/stamp';
import { importFrom } from './placeFolders';

for (const owner of ART_OWNERS.filter(({ kit }) => kit === 'pixels')) {
  const { SHEETS } = await importFrom<{ SHEETS: Record<string, Sprite[]> }>(owner.name, 'art/index.ts');
  const output = `${owner.folder}/baked/art`;
  await rm(output, { recursive: true, force: true });
  await mkdir(output, { recursive: true });
  for (const [name, sprites] of Object.entries(SHEETS)) {
    const { webp, frames } = await packPixels(sprites);
    await writeFile(`${output}/${name}.webp`, webp);
    await writeFile(`${output}/${name}.json`, JSON.stringify(frames));
    console.log(`${name}: ${sprites.length} sprites, ${Math.round(webp.length / 1000)} kB`);
  }
  await writeFile(stampFile(owner), artStamp(owner));
}
