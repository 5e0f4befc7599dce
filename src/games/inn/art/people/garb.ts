import { art, type Part } from './look';

export const APRON: Part = {
  front: art(
    -4,
    1,
    `.w...W.
     .wwwwW.
     .wwwwW.
     WWWWWWW
     wwwwwwW
     wwWWwwW
     .wwwwW.`,
  ),
  back: art(
    -5,
    3,
    `....w.w...
     WWWWwwwWWW
     ....w.w...
     ....W..W..`,
  ),
};
export const WAIST_CLOTH: Part = { front: art(-3, 5, `ffffF ffffF .ffF.`) };
export const TOWEL: Part = { both: art(1, 0, `www wwW wwW uuu wwW`) };
export const GOURD: Part = {
  front: art(-7, 4, `.O. .y. .r. yyY yYY`),
  back: art(3, 4, `.O. .y. .r. yyY yYY`),
};
export const SHAWL: Part = {
  front: art(
    -6,
    0,
    `.ppp....pppP
     ppP......pPP
     pP.........P
     p...........
     p...........
     p...........
     pP..........
     .P..........`,
  ),
  back: art(
    -5,
    0,
    `pp......pP
     ppp....ppP
     .pppppppP.
     ..PPPPPP..`,
  ),
};
export const PENDANT: Part = { front: art(-2, 5, `y g r`) };
export const SASH: Part = { front: art(-3, 4, `ba. aAa a.A A..`), back: art(-1, 3, `b.a aAa a.A`) };
export const BUNDLE: Part = {
  front: art(-3, 0, `.....a ...aa. .baA..`),
  back: art(
    -3,
    0,
    `.bbaaa.
     bbayaaA
     baaaaAA
     .aAAAA.`,
  ),
};
export const STUDS: Part = {
  both: art(
    -5,
    1,
    `d.n.d.n.d.
     ..........
     C.n.C.n.C.
     ...yyy....
     ...yYy....`,
  ),
};
export const BEADS: Part = {
  front: art(
    -4,
    0,
    `O.....O
     .O...O.
     ..OiO..
     ...r...`,
  ),
};
export const KASAYA: Part = {
  both: art(
    -4,
    0,
    `.....baA
     ....baaA
     ..bbayaA
     .baaaaaA
     baayaayA
     aaaaaaaA
     aAAAAAAA`,
  ),
};
export const SWORD_ON_BACK: Part = {
  behind: art(5, -7, `.....y ....Or ...O.r .yO..r .Oy... OO.... O.....`),
  back: art(
    -4,
    -4,
    `...........y
     ..........Or
     ........yO.r
     ........Oy..
     ......OO....
     .....OO.....
     ....yy......
     ...OO.......
     ..OO........
     .OO.........
     yy..........`,
  ),
};
export const BASKET: Part = {
  behind: art(4, -1, `..gVg. zzzzzZ ZoZoZo oZoZoO ZoZoZO .oooO.`),
  back: art(
    -2,
    -1,
    `.gVggV.
     zzzzzzZ
     ZoZoZoO
     oZoZoZO
     ZoZoZoO
     .ooooO.`,
  ),
};
export const SACK: Part = {
  behind: art(
    4,
    -2,
    `..ffF..
     .ffffF.
     fffffFF
     ffFffFF
     ffffFFZ
     .FFFFZ.`,
  ),
  back: art(
    -3,
    -1,
    `..ffffF.O
     .ffffffFf
     ZZZZZZZo.
     fffFffFF.
     ffffFFFZ.
     .FFFFZZ..`,
  ),
};
export const PURSE: Part = { front: art(-4, 5, `.r. yyY yYY`) };
export const BROCADE: Part = {
  both: art(
    -4,
    2,
    `y.....y
     .......
     .......
     .y...y.
     ...y...
     yYyYyYyY`,
  ),
};
export const ARMOUR: Part = {
  front: art(
    -4,
    1,
    `NnNnNnNj
     jNnwnNjN
     NjNnNjNj
     ........
     NnNj.NnN
     jNjN.jNj`,
  ),
};
export const BARE_CHEST: Part = { front: art(-3, 0, `ssssS .ssS. .sSs. .ssS.`) };
