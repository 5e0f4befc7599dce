import { frames, type Box, type Drawing } from '../../../../artkit/ink';
import { Baby } from './Baby';
import { Frenzied } from './Frenzied';
import { Starved } from './Starved';

const SPRITE_BOX: Box = [-170, -170, 340, 340];
const PORTRAIT_BOX: Box = [-160, -160, 320, 320];
const BOSSES = { starved: Starved, frenzied: Frenzied, baby: Baby };

export const drawings: Drawing[] = Object.entries(BOSSES).flatMap(([kind, Boss]): Drawing[] => {
  const sprite = { box: SPRITE_BOX, use: 'later' } as const;
  return [
    ...frames({ ...sprite, name: `${kind}/walk` }, 6, (phase) => <Boss mood="hungry" phase={phase} />),
    { ...sprite, name: `${kind}/hit`, art: <Boss mood="hit" phase={0} /> },
    { ...sprite, name: `${kind}/death`, art: <Boss mood="dead" phase={0} /> },
    {
      name: `portrait-${kind}`,
      box: PORTRAIT_BOX,
      use: 'picture',
      density: 1.5,
      art: <Boss mood="hungry" phase={0} />,
    },
  ];
});
