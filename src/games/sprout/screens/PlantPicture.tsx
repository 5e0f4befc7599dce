import { memo, type ReactElement } from 'react';
import type { Plant } from '../rules/garden';
import { growthAt } from '../rules/growth';
import type { Path } from '../scene/curves';
import { genesOf } from '../scene/genes';
import { POT } from '../scene/ground';
import { INK, type Part } from '../scene/parts';
import { plantParts } from '../scene/plant';
import { poseOf } from '../scene/pose';

const css = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;
const curves = ([start, ...rest]: Path): string => `M${String(start)}C${rest.join(' ')}`;
const placing = ({ at, turn }: Part): string => `translate(${String(at)}) rotate(${(turn * 180) / Math.PI})`;

function Figure({ parts }: { parts: readonly Part[] }): ReactElement {
  return (
    <g stroke={css(INK.colour)} strokeLinejoin="round" strokeLinecap="round" paintOrder="stroke">
      {parts.map(
        (part, index) =>
          !part.bare && (
            <path
              key={index}
              d={`${curves(part.outline)}Z`}
              transform={placing(part)}
              strokeWidth={2 * INK.figure * part.weight}
            />
          ),
      )}
      {parts.map((part, index) => (
        <g key={index} transform={placing(part)}>
          <path
            d={`${curves(part.outline)}Z`}
            fill={css(part.fill)}
            strokeWidth={part.bare ? 0 : 2 * INK.part * part.weight}
          />
          {part.marks.map(({ path, colour, width }, mark) => (
            <path
              key={mark}
              d={curves(path)}
              fill={width === undefined ? css(colour) : 'none'}
              stroke={css(colour)}
              strokeWidth={width ?? 0}
            />
          ))}
        </g>
      ))}
    </g>
  );
}

/** A still of the plant in its pot, from the same curves as the live scene. */
export default memo(function PlantPicture({ seed, flower, water }: Plant & { water: number }): ReactElement {
  const genes = genesOf({ seed, flower });
  return (
    <svg className="plant-picture" viewBox="-170 -280 340 376" aria-hidden>
      <Figure parts={POT} />
      <Figure parts={plantParts(genes, poseOf(genes, growthAt(water)))} />
    </svg>
  );
});
