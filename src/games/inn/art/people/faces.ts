import { art, type Part } from './look';

export const SKULL: Part = {
  front: art(
    0,
    0,
    `....HHHHHH....
     ..HHhhhHHHHH..
     .HHhhHHHHHHHG.
     HHHHHHHHHHHHGG
     HHSsssssSHHHGG
     HsllssssssHHGG
     HsssssssssHHGG
     .sssssssssHsSG
     .ssssssssssSSG
     .sssssssssSGG.
     ..sssssssSSG..
     ...SSSSSS.....`,
  ),
  back: art(
    0,
    0,
    `....HHHHHH....
     ..HHhhhHHHHH..
     .HHhhHHHHHHHG.
     HHhHHHHHHHHHGG
     HHhHHhHHhHHHGG
     HHHHHhHHhHHHGG
     HHHHHHHHHHHGGG
     .sHsHHGHHGHGGG
     .ssSHHGHHGGGG.
     .ssSGHHHGGGGG.
     ..sSSGGGGGGG..
     ....SSSSSS....`,
  ),
};

export const EYES = {
  bright: art(
    2,
    6,
    `ee...ee
     ew...ew
     iw...iw`,
  ),
  lashes: art(
    1,
    6,
    `eee...eee
     .ew...ew.
     piw...iwp`,
  ),
  gentle: art(
    1,
    6,
    `.ee...ee.
     eiw...iwe
     pp.....pp`,
  ),
  calm: art(
    2,
    5,
    `GG...GG
     .......
     ew...ew`,
  ),
  dots: art(
    2,
    6,
    `.e...e.
     .e...e.
     p.....p`,
  ),
  keen: art(
    2,
    5,
    `.G...GG
     ew...ew
     ew...ew`,
  ),
  fierce: art(
    1,
    5,
    `GG.....GG
     .eeG.Gee.
     .ew...ew.`,
  ),
  smiling: art(
    1,
    6,
    `.ee...ee.
     e..e.e..e`,
  ),
  shut: art(2, 7, `ee...ee`),
} as const;

export const MOUTHS = {
  small: art(5, 9, `x`),
  smile: art(5, 9, `xx`),
  lips: art(5, 9, `r`),
  grin: art(3, 9, `xwewx .xxx.`),
  laugh: art(4, 9, `mmm .P.`),
  open: art(5, 9, `mm mP`),
} as const;

export const GOATEE: Part = { front: art(3, 9, `.N..N. ..nn.. ..nnN. ..nN.. ..n...`) };
export const MOUSTACHE: Part = {
  front: art(
    2,
    9,
    `.HH.HH.
     H.....H`,
  ),
};
export const FULL_BEARD: Part = {
  front: art(
    0,
    8,
    `H..........H
     H.HHHHHH..HG
     HHhHsssHHHG.
     .HHHHHHHHG..
     ..HhHHHGG...
     ...HHGG.....`,
  ),
  back: art(0, 8, `HH. HHH HHH .HH`),
};
export const LONG_BEARD: Part = {
  front: art(
    1,
    8,
    `...hh....
     .hhhhhhH.
     hhH.m.hHH
     .hhhhhhH.
     .hhHhhHG.
     ..hHhHG..
     ..hhhH...
     ...hH....
     ...h.....`,
  ),
  back: art(0, 9, `hh hH hH .H`),
};
export const LONG_BROWS: Part = {
  front: art(
    -1,
    5,
    `..www..wwww.
     .wW.......wW
     .w.........w`,
  ),
};
export const SCAR: Part = { front: art(8, 6, `..m .m. m..`) };
export const EYE_PATCH: Part = {
  front: art(
    4,
    4,
    `K......
     .KK...K
     ...KKK.
     ...KK..`,
  ),
};
export const MASK: Part = {
  front: art(
    1,
    8,
    `dddcccccccC
     cccccccCCC.
     .cCCCCCCC..
     ..cccCC....`,
  ),
  back: art(1, 8, `ccc ccC .CC`),
};
export const WHITE_BEARD: Part = { front: art(3, 9, `ww.ww .www. .wwW. .wW.. ..W..`) };
