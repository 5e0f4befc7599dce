import { INK, Pixels, RAMPS, type Sprite } from '../../../../artkit/pixels';

const { wood, earth, gold, plaster, snow, leaf, indigo } = RAMPS;

const LEGEND = {
  k: INK,
  d: wood[0],
  b: wood[1],
  t: wood[4],
  m: earth[1],
  M: earth[2],
  o: gold[0],
  O: gold[1],
  y: gold[3],
  c: plaster[4],
  w: snow[4],
  s: snow[1],
  g: leaf[2],
  G: leaf[3],
  i: indigo[2],
};

const SPILL = [
  '..............kkk.....',
  '.....oooooo..kwwwk....',
  '...ooOOOOOOookOwiwk...',
  '..oOOyyOOOOOOkOwisk...',
  '.oOOyOOOOOOOOOkssk....',
  '..oOOOOOOOyOOOokk.....',
  '...oooOOOOOOoo....oo..',
  'oo....oooooo.....oOOo.',
  '..................oo..',
];
const CRUMBS = [
  '........cc............',
  '...GG...bb....c.c.....',
  '..GGgg.........cc.....',
  '...ggb...c.c.ccbb..y..',
  '.......ccccccbb....b..',
  'cc....ccbcbcb.........',
  'bb.....bb......gG.....',
  '....yy.....cc..bb.....',
  '....bb.....bb.........',
];
const MUD = [
  '...............mmm....',
  '..............mMMmm...',
  '...........mm..mmm....',
  '.....mmm...mm.........',
  '....mMMmm........mmm..',
  '.mm..mmm........mMMmm.',
  '.mm....M.....mm..mmm..',
  '........mmm..mm.......',
  '.......mMMmm..........',
  '....mm..mmm...M.......',
  '....mm................',
];
const HOLE = [
  '.....dd...............',
  '...ddbbdd.t...........',
  '.ddbbkkbbdtt..........',
  '..ttkkkkkbbdd.........',
  '....tkkkkkkbbdd.......',
  '...t.ttkkkkkkbbdd.....',
  '.......tkkktkkkkbd....',
  '........ttkkttkktt....',
  '..........ttkktt..dd..',
  '............tt......d.',
];
const SPLIT = [
  '..............tt......',
  '.dd.........tttbd.....',
  '...dd.....tttbbd......',
  '....kkd.tttbbdd.......',
  '...tkkkdtbbkkk........',
  '....ttkkkkkkkkdd......',
  '..dd..ttkkktkkkkd.....',
  'dd......ttk.ttkkkd....',
  '..............tt..dd..',
];

/** Centred on its tile, whose middle is eight pixels below the back corner. */
function onTile(name: string, rows: readonly string[]): Sprite {
  return {
    name,
    pixels: new Pixels(32, 16).stamp(5, 8 - Math.ceil(rows.length / 2), rows, LEGEND),
    anchor: [16, 0],
  };
}

export const mess: Sprite[] = [
  ...[SPILL, CRUMBS, MUD].map((rows, index) => onTile(`prop/litter/${index}`, rows)),
  ...[HOLE, SPLIT].map((rows, index) => onTile(`prop/crack/${index}`, rows)),
];
