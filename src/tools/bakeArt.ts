import { mkdir, rm, writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import { drawings } from '../games/defense/art';
import { packAtlas } from './bake/atlas';
import { encodePicture } from './bake/encode';
import { rasterise } from './bake/rasterise';
import { ART_FOLDER, artStamp, STAMP_FILE } from './bake/stamp';

const ICON_SIZES = [64, 192, 512];

async function write(path: string, bytes: Buffer | string): Promise<void> {
  await writeFile(path, bytes);
  if (bytes.length > 30_000) console.log(`${path}: ${Math.round(bytes.length / 1000)} kB`);
}

const rasters = drawings.map(rasterise);
await rm(ART_FOLDER, { recursive: true, force: true });
await mkdir(ART_FOLDER, { recursive: true });
await mkdir('public', { recursive: true });

for (const name of ['opening', 'later', 'night']) {
  const { png, sheet } = await packAtlas(rasters.filter(({ drawing }) => drawing.use === name));
  await write(`${ART_FOLDER}/${name}.png`, png);
  await write(`${ART_FOLDER}/${name}.json`, JSON.stringify(sheet));
}

for (const { drawing, png } of rasters.filter((raster) => raster.drawing.use === 'picture')) {
  if (drawing.name === 'app-icon') {
    for (const size of ICON_SIZES) {
      await write(`public/icon-${size}.png`, await sharp(png).resize(size).png({ palette: true }).toBuffer());
    }
  } else {
    await write(`${ART_FOLDER}/${drawing.name}.webp`, await encodePicture(sharp(png)));
  }
}

await write(STAMP_FILE, artStamp());
console.log(`Baked ${rasters.length} drawings.`);
