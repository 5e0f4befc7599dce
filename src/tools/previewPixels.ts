import { pathToFileURL } from 'node:url';
import { Pixels, type Sprite } from '../artkit/pixels';
import { imageOf } from './bake/pixelSheet';
import { fail, readOptions } from './cli';

const USAGE = 'Usage: npm run pixels:preview -- --module FILE --out FILE.png [--only REGEXP] [--zoom 1-8]';
const WIDTH = 1820;
const BACKDROP = 0x6a6478;

const options = readOptions(USAGE, {
  module: { type: 'string' },
  out: { type: 'string' },
  only: { type: 'string', default: '' },
  zoom: { type: 'string', default: '4' },
});
if (!options.module || !options.out || !/^[1-8]$/.test(options.zoom)) fail(USAGE);
const zoom = Number(options.zoom);
const { sprites } = (await import(pathToFileURL(options.module).href)) as { sprites: Sprite[] };
const shown = sprites.filter(({ name }) => new RegExp(options.only).test(name));
if (shown.length === 0) fail('No sprite matches --only.');

const width = Math.floor(WIDTH / zoom);
let [x, y, bottom] = [0, 0, 0];
const placed = shown.map(({ pixels }) => {
  if (x + pixels.width > width) [x, y] = [0, bottom];
  const place = { pixels, x, y };
  x += pixels.width + 2;
  bottom = Math.max(bottom, y + pixels.height + 2);
  return place;
});
const sheet = new Pixels(width, bottom).rect(0, 0, width, bottom, BACKDROP);
for (const place of placed) sheet.paste(place.pixels, place.x, place.y);
await imageOf(sheet)
  .resize({ width: width * zoom, kernel: 'nearest' })
  .toFile(options.out);
console.log(shown.map(({ name }) => name).join(' '));
