import { mkdir, rm, writeFile } from 'node:fs/promises';
import { SHEETS } from '../games/inn/art';
import { packPixels } from './bake/pixelSheet';
import { artStamp, PIXEL_ART, stampFile } from './bake/stamp';

const output = `${PIXEL_ART.folder}/baked/art`;
await rm(output, { recursive: true, force: true });
await mkdir(output, { recursive: true });
for (const [name, sprites] of Object.entries(SHEETS)) {
  const { webp, frames } = await packPixels(sprites);
  await writeFile(`${output}/${name}.webp`, webp);
  await writeFile(`${output}/${name}.json`, JSON.stringify(frames));
  console.log(`${name}: ${sprites.length} sprites, ${Math.round(webp.length / 1000)} kB`);
}
await writeFile(stampFile(PIXEL_ART), artStamp(PIXEL_ART));
