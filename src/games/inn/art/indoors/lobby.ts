import { RAMPS } from '../../../../artkit/pixels';
import { PROPS, TABLES } from '../../content/floorPlan';
import { Floor, FLOOR_DEPTH, FLOOR_WIDTH } from './Floor';
import { bareBricks, charm, couplet, fan, landscape, menu, notice, signboard } from './hangings';
import {
  curtainDoor,
  frontDoor,
  landing,
  latticeWindow,
  moonGate,
  plankDoor,
  servingWindow,
  wainscot,
} from './openings';
import type { Interior } from './shell';
import { bricks, inlaidTiles, planks } from './textures';
import { byLevel, STRAW, tone, type Level } from './tones';
import { Wall } from './Wall';
import { WARES } from './wares';

const { wood, red, indigo, gold, jade, plaster, stone, darkWood } = RAMPS;

const STAGE = [115, 3, 58, 44] as const;

function floor(level: Level): Floor {
  const ground = new Floor(
    byLevel(level, planks(wood[3], 8, 56), planks(tone(wood[3], 1), 6, 48), inlaidTiles(plaster[3], jade[2])),
  );
  if (level === 1) {
    ground.patch(66, 49).patch(188, 113).patch(76, 177).patch(48, 113);
    ground.blot(130, 116, 5, 3, -1).blot(60, 60, 4, 3, -1);
    ground.mat(STAGE, red[2]).rug([121, 8, 46, 34], red[2], indigo[2], plaster[3]);
    for (const { x, y } of TABLES.slice(0, 4))
      ground.mat([x * 16 - 18, y * 16 - 17, 42, 40], y > x ? red[1] : indigo[2]);
    ground.lay([172, 140, 8, 7], STRAW[1]).lay([104, 94, 9, 7], indigo[3]);
    ground.lay([0, 130, 34, 44], bricks(stone[3], 11, 11)).mat([14, 4, 22, 14], indigo[2]);
  } else if (level === 2) {
    ground.border(0, 6, wood[2], wood[1]).lay([0, 130, 34, 44], bricks(stone[4], 17, 11));
    ground.rug(STAGE, red[2], indigo[2]).rug([74, 60, 118, 96], tone(jade[2], 1), jade[1], plaster[3]);
    ground.rug([8, 140, 22, 24], red[2], red[1]);
  } else {
    ground.border(0, 8, darkWood[2], gold[2]).rug(STAGE, indigo[2], red[1], gold[3]);
    ground
      .rug([70, 56, 128, 104], tone(red[2], -1), indigo[1], gold[3])
      .rug([4, 136, 60, 32], red[2], red[1], gold[3]);
  }
  const lateTables = TABLES.slice(-2);
  return ground
    .sunbeam([0, 137, 44, 30], 'door')
    .sunbeam([16, 100, 24, 20], 'window')
    .sunbeam([0, 15, 14, 18], 'door')
    .shadows(PROPS.lobby.filter((prop) => !lateTables.includes(prop)));
}

export function lobby(level: Level): Interior {
  const left = new Wall(FLOOR_DEPTH, level, wainscot(level)).posts(3, 98, 189);
  left.set(40, frontDoor(level)).hang(40, signboard(level), 7).set(168, moonGate(level));
  left.hang(82, latticeWindow(level, 22), 17).hang(123, menu(level, byLevel(level, 4, 5, 6)), 10);
  const right = new Wall(FLOOR_WIDTH, level, wainscot(level)).posts(3, 86, 205);
  right.set(24, curtainDoor(level, 'kitchen')).set(64, servingWindow(level), 24).set(104, plankDoor(level));
  right.set(192, landing(level), 6).hang(66, menu(level, 4), 8);
  if (level === 1) {
    left.set(170, bareBricks(), 10);
    right.set(22, bareBricks(), 10).set(160, bareBricks(), 35).pegs(94, 8, [WARES.garlic, WARES.chillies]);
    right.hang(136, charm('luck'), 14).hang(154, notice(), 15).pegs(128, 30, [WARES.lute, WARES.hat]);
  } else {
    right.hang(24, charm('luck'), 8).hang(104, level === 3 ? fan() : charm('wine'), 8);
    right.hang(
      145,
      landscape(level === 3 ? 38 : 30, level === 3 ? 32 : 26, level === 3 ? gold[3] : jade[3]),
      11,
    );
    right.hang(122, couplet(), 31).hang(168, couplet(), 31);
    if (level === 3) left.hang(170, fan(), 9);
  }
  return { floor: floor(level), left, right };
}
