import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import sharp, { type Sharp } from 'sharp';
import { LIGHTS, type Drawing } from '../artkit/ink';
import { encodeAtlas, encodePicture } from './bake/encode';
import { rasterise, type Raster } from './bake/rasterise';

const SHEET_WIDTH = 1920;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string', default: '' }, zoom: { type: 'string', default: '1' } },
});
const [source, output] = positionals;
if (!source || !output) {
  console.error('Usage: npm run art:preview -- MODULE OUT.png [--only REGEXP] [--zoom N]');
  process.exit(2);
}

function contactSheet(rasters: Raster[], background: string): Sharp {
  const width = Math.max(SHEET_WIDTH, ...rasters.map((raster) => raster.width));
  let [left, top, height] = [0, 0, 1];
  const layers = rasters.map((raster) => {
    if (left + raster.width > width) [left, top] = [0, height];
    height = Math.max(height, top + raster.height);
    left += raster.width;
    return { input: raster.png, left: left - raster.width, top };
  });
  return sharp({ create: { width, height, channels: 4, background } }).composite(layers);
}

const { drawings } = (await import(pathToFileURL(resolve(source)).href)) as { drawings: Drawing[] };
const rasters = drawings
  .filter(({ name }) => new RegExp(values.only).test(name))
  .map((drawing) => rasterise({ ...drawing, density: (drawing.density ?? 1) * Number(values.zoom) }));
await contactSheet(rasters, LIGHTS.street).png().toFile(output);

for (const use of new Set(rasters.map(({ drawing }) => drawing.use))) {
  const used = rasters.filter(({ drawing }) => drawing.use === use);
  const bytes = await (use === 'picture' ? encodePicture : encodeAtlas)(contactSheet(used, '#0000'));
  console.log(`${use}: ${used.length} drawings, about ${Math.round(bytes.length / 1000)} kB`);
}
