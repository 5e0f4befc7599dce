import type { Pixels, Sprite } from '../../../../artkit/pixels';
import { bedroomProps } from './bedroomProps';
import { kitchenProps } from './kitchenProps';
import { glow, hangLanterns, type Indoors } from './lanterns';
import { lobby } from './lobby';
import { lobbyProps } from './lobbyProps';
import { mess } from './mess';
import { plaque } from './plaque';
import { assemble, type Interior } from './shell';
import { storageProps } from './storageProps';
import { LEVELS, SKY, type Level } from './tones';
import { suite, upstairs } from './upstairs';
import { kitchen, storage } from './workrooms';

/** The panes are where the sky shows in every version of the room. */
function lights(room: Indoors, versions: readonly Pixels[]): Sprite[] {
  const panes = versions[0]!.mapped((_, x, y) =>
    versions.every((version) => version.get(x, y) === SKY) ? 0xffffff : null,
  );
  return [
    { name: `glow/${room}`, pixels: glow(room) },
    { name: `panes/${room}`, pixels: panes },
  ];
}

function downstairs(room: Indoors, interior: (level: Level) => Interior): Sprite[] {
  const versions = LEVELS.map((level) => hangLanterns(assemble(interior(level), level), room, level));
  return [
    ...versions.map((pixels, index) => ({ name: `room/${room}/${index + 1}`, pixels })),
    ...lights(room, versions),
  ];
}

function guestRooms(): Sprite[] {
  const storeys = [upstairs(1, true), ...LEVELS.map((level) => upstairs(level))];
  return [
    { name: 'room/rooms', pixels: storeys[2]! },
    ...LEVELS.map((level) => ({ name: `suite/a/${level}`, pixels: suite(storeys[level]!, 'a') })),
    ...storeys.map((storey, level) => ({ name: `suite/b/${level}`, pixels: suite(storey, 'b') })),
    ...lights('rooms', storeys),
  ];
}

export const sprites: Sprite[] = [
  ...downstairs('lobby', lobby),
  ...downstairs('kitchen', kitchen),
  ...downstairs('storage', storage),
  ...guestRooms(),
  ...lobbyProps,
  ...kitchenProps,
  ...storageProps,
  ...bedroomProps,
  ...mess,
  plaque,
];
