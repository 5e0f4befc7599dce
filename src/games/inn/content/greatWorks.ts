import type { Phrase } from '../../../kernel/text';
import { GREAT_WORK_IDS, type GreatWorkId } from './craftIds';
import type { RoomId } from './floorPlan';
import type { TechId } from './ids';
import type { Perk } from './perks';
import { phrase } from './phrase';
import type { Tech } from './techs';

const FIRST_COLUMN = 8;

type GreatWork = Tech & { about: Phrase };

/** Each rises beyond the left wall of its room. */
function work(
  id: GreatWorkId,
  name: Phrase,
  about: Phrase,
  after: TechId,
  perk: Perk,
  room: RoomId,
): GreatWork {
  const column = FIRST_COLUMN + GREAT_WORK_IDS.indexOf(id);
  return { name, about, after: [after], perk, column, row: 0, stands: [room, -3, 6.5, 0, 0] };
}

export const GREAT_WORKS: Record<GreatWorkId, GreatWork> = {
  festoonGate: work(
    'festoonGate',
    phrase('Festooned Gate', '彩樓歡門'),
    phrase('Three storeys of silk. Nobody asks the way any more.', '紮起三層綵帛，從此沒有人需要問路。'),
    'goldPlaque',
    ['traffic', 0.15],
    'lobby',
  ),
  brewery: work(
    'brewery',
    phrase('Brewhouse', '正店酒坊'),
    phrase(
      'A licence to brew, and a wine with the inn’s name on it.',
      '領了官府的酒麴，自家的酒終於有了名字。',
    ),
    'banquetKitchen',
    ['dishPrice', 0.15],
    'kitchen',
  ),
  granary: work(
    'granary',
    phrase('Charity Granary', '義倉'),
    phrase('Open to all in a lean year. The farmers do not forget.', '荒年開倉，誰來都有。農家都記在心裡。'),
    'paperMoney',
    ['foodPrice', -0.3],
    'storage',
  ),
  lakeTower: work(
    'lakeTower',
    phrase('Lakeview Tower', '望湖樓'),
    phrase('On a clear day, on tiptoe, you can see West Lake.', '天氣好的時候，踮起腳就看得到西湖。'),
    'bathhouse',
    ['roomRate', 3],
    'rooms',
  ),
  clockTower: work(
    'clockTower',
    phrase('Water Clock', '水運鐘樓'),
    phrase('Puppets strike the hours, and great men come to stare.', '木人按時出來敲鐘，達官貴人都趕來看。'),
    'paperMoney',
    ['vips', 12],
    'yard',
  ),
};
