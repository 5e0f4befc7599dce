import { art, type Part } from './look';

export const FRINGE: Part = {
  front: art(
    0,
    4,
    `HHHHHsHHHHH
     HHH.....HHH
     H.........H
     H.........H
     H.........H
     H.........G
     ..........G`,
  ),
};
export const SWEPT_FRINGE: Part = {
  front: art(
    -1,
    2,
    `.H.........
     HHHhhHH....
     .HHHHHH..HH
     .HH..H....H`,
  ),
};
export const TOPKNOT: Part = { both: art(5, -3, `.hHH. .HHG. baaaA`) };
export const TWIN_BUNS: Part = {
  both: art(
    -2,
    -2,
    `.HhH..........HhH.
     HhhHH........HhHHG
     HHHHr........rHHHG
     .HGrr........rrGG.
     ..r............r..
     .r..............r.`,
  ),
};
export const HIGH_BUN: Part = {
  both: art(
    4,
    -5,
    `..HhHH..
     .HhhHHG.
     .HhHHHG.
     ..HHHG..
     ..yyYY..`,
  ),
};
export const LOW_BUN: Part = { both: art(6, -3, `.HhHH. HhHHHG HHHHGG .aaAA.`) };
export const LOOPED_BUNS: Part = {
  both: art(
    2,
    -5,
    `.hHH..hHH.
     hH.HHhH.HG
     HH.HHHH.HG
     .HHHGHHHG.
     ..HyyyYG..`,
  ),
};
export const FLOWER: Part = { both: art(9, -1, `.pp.. ppwpP pwypP .pPP. g..y. ...y.`) };
export const HAIRPIN: Part = {
  both: art(
    3,
    -2,
    `....HhH....z
     ZZZHhHHGZZZz
     ...HHHGG....`,
  ),
};
export const LONG_HAIR: Part = {
  front: art(
    -1,
    5,
    `H...........HHGG
     H...........HHGG
     HH..........HHGG
     HH..........HhGG
     HH.........HHhGG
     HH.........HHHG.
     HG.........HHG..
     .G..........HG..
     ............G...`,
  ),
  back: art(
    2,
    6,
    `.HHHHHHHHHGG
     .HHhHHHHHHGG
     .HHhHHHhHHGG
     .HHhHHHhHHGG
     .HHHHHHhHGG.
     .HHHHHHHHGG.
     .HHHGHHHHGG.
     ..HHGHHGHG..
     ..HHGHHGHG..
     ...H.HG.G...`,
  ),
  behind: art(9, 10, `HHHHGG HHHHGG HHHHGG .HHHGG ..HGG. ...G..`),
};
export const PONYTAIL: Part = {
  both: art(
    8,
    -2,
    `..HhhH.
     .aHHHHG
     aaA.HHG`,
  ),
  tail: art(13, 0, `HHG. HhHG .HHG .HhG .HHG .HHG .HG. .HG. .G..`),
};
export const TUFT: Part = { both: art(4, -4, `h...H. .H.hH. .HHH.H ..rr..`) };
export const RIBBON_KNOT: Part = {
  both: art(5, -3, `.hHH.. .HHGaa baaaAa`),
  tail: art(11, -2, `ba.... .aaa.. .A.aa. ..A.aa ...A.a ...A.. ....A.`),
};
export const RIBBON_BOW: Part = {
  both: art(
    6,
    -3,
    `bb...ba
     baa.aaA
     aAAyAAA
     .A...A.`,
  ),
  tail: art(12, 0, `HH... HhHG. .HhHG ..HHG ..HhG ..HHG ..HHG ..aaA ..HHG .HhHG .HHG. ..G..`),
};
export const WILD_HAIR: Part = {
  both: art(
    -1,
    -2,
    `....H...H..H....
     ..H.HH.HHHHH....
     ..HhHHHHHHHH.HH.
     HHH..........HG.
     .H............GG`,
  ),
};
export const SHAVEN_DOTS: Part = {
  both: art(4, 1, `x.x.x ..... x.x.x`),
  back: art(5, 4, `ssss ssss ssss ssss .sss`),
};
