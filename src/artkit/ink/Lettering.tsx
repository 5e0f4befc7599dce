import type { ReactElement } from 'react';
import { Detail } from './Figure';
import { sliceFor, type Face } from './fontSlices';
import { INK } from './palette';
import type { Point } from './paths';

/** How far the middle of a Chinese character or a capital stands above the baseline, in ems. */
const MIDDLE = 0.37;

interface LetteringStyle {
  size: number;
  face?: Face;
  spacing?: number;
  vertical?: boolean;
}

/** `text` as one path of outlines, centred on the origin. */
export function letteringPath(text: string, style: LetteringStyle): string {
  const { size, face = 'round', spacing = 0, vertical = false } = style;
  const letters = Array.from(text, (character) => {
    const { font } = sliceFor(face, character);
    const glyph = font.glyphForCodePoint(character.codePointAt(0) ?? 0);
    const scale = size / font.unitsPerEm;
    const width = glyph.advanceWidth * scale;
    return { glyph, scale, width, advance: (vertical ? size : width) + spacing };
  });
  let along = (spacing - letters.reduce((sum, letter) => sum + letter.advance, 0)) / 2;
  return letters
    .map(({ glyph, scale, width, advance }) => {
      const [x, y] = vertical ? [-width / 2, along + size / 2] : [along, 0];
      along += advance;
      return glyph.path.transform(scale, 0, 0, -scale, x, y + MIDDLE * size).toSVG();
    })
    .join('');
}

interface LetteringProps extends LetteringStyle {
  text: string;
  at?: Point;
  fill?: string;
  /** Thickens the strokes by this many pixels. */
  bold?: number;
  ink?: number;
  inkColour?: string;
}

export function Lettering(props: LetteringProps): ReactElement {
  const { text, at = [0, 0], fill = INK, bold = 0, ink = 0, inkColour = INK } = props;
  const d = letteringPath(text, props);
  return (
    <Detail>
      <g transform={`translate(${at.join(' ')})`}>
        {ink > 0 && <path d={d} fill={inkColour} stroke={inkColour} strokeWidth={ink * 2 + bold} />}
        <path d={d} fill={fill} stroke={fill} strokeWidth={bold} />
      </g>
    </Detail>
  );
}
