import type { ReactElement } from 'react';
import { INK, Part, Patch, roundRect, TONES, type Box } from '../../artkit/ink';

// The page sets translated text on these, so each `box` stays blank and flat. The trim lies outside it.

function around([x, y, width, height]: Box, margin: number): string {
  return roundRect(x - margin, y - margin, width + 2 * margin, height + 2 * margin, 5 + margin);
}

export function NameBoard({
  box,
  colour,
  trim = 5,
}: {
  box: Box;
  colour: string;
  trim?: number;
}): ReactElement {
  return (
    <>
      <Part d={around(box, trim)} {...TONES.gold} shadeBy={[-2, -trim / 2]} ink={2.5} />
      <Patch d={around(box, 0)} fill={colour} />
    </>
  );
}

export function CaptionStrip({ box, edge }: { box: Box; edge: string }): ReactElement {
  return (
    <>
      <Part d={around(box, 2.5)} fill={edge} ink={2} />
      <Patch d={around(box, 0)} fill={INK} />
    </>
  );
}
