import { Resvg } from '@resvg/resvg-js';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Drawing } from '../../artkit/ink';

export interface Raster {
  drawing: Drawing;
  png: Buffer;
  width: number;
  height: number;
}

export function rasterise(drawing: Drawing): Raster {
  const { box, density = 1, art } = drawing;
  const [width, height] = [Math.round(box[2] * density), Math.round(box[3] * density)];
  const svg = renderToStaticMarkup(
    <svg xmlns="http://www.w3.org/2000/svg" width={width} height={height} viewBox={box.join(' ')}>
      <g strokeLinejoin="round" strokeLinecap="round">
        {art}
      </g>
    </svg>,
  );
  const png = new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng();
  return { drawing, png, width, height };
}
