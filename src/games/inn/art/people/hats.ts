import { art, type Part } from './look';

const CAP = art(
  0,
  -4,
  `......jjkK....
   .....jkkkkK...
   .....jkkkkK...
   ...jjKKKKKKK..
   ..jjkkkkkkkkK.
   .jkkkkkkkkkkKK
   jkkkkkkkkkkkKK
   KKKKggKKKKKKKK`,
);

export const FUTOU: Part = { both: CAP, tail: art(13, 2, `kk.. .kjk ..kk ..kK ...K`) };
export const WINGED_FUTOU: Part = {
  both: CAP,
  behind: art(-6, 1, `jjkkkkkkkkkkkkkkkkkkkkkkjj`),
  back: art(-6, 1, `jjkkkkkkkKKKKKKKKkkkkkkkjj`),
};
export const DONGPO_HAT: Part = {
  both: art(
    1,
    -5,
    `..jjjjjkkk..
     ..jkkkjkKK..
     ..jkkkjkKK..
     .jjkkkjkKKk.
     .jKjkkjkKkK.
     .jkKjkjKkKK.
     .jkkKjKkKKK.
     jkkkkjkKKKKK
     KKKKKKKKKKKK`,
  ),
};
export const SOFT_CAP: Part = {
  both: art(
    0,
    -3,
    `.....bbbaaA...
     ...bbbaaaaAA..
     ..bbaaaAaaAA..
     ..baaaaAaaAAA.
     .baaaaaAaaaAA.
     .aaaaaaaaaAAAA
     BBBBffBBBBBBBB`,
  ),
  tail: art(13, 3, `aa.. Aaa. A.aa A..a .A.a .A.a .A.. ..A.`),
};
export const EAR_BRUSH: Part = { front: art(10, 3, `....z ...z. ..Z.. .Z... w....`) };
export const HEADSCARF: Part = {
  both: art(
    0,
    -3,
    `..........b..b
     ..........baba
     ....bbbaaa.BA.
     ..bbbaaaaaaAA.
     .bbafaaafaaaA.
     baaaaafaaaafAA
     aaAAAAAAaaaAAA`,
  ),
  back: art(
    3,
    4,
    `AaafaaaaAAA
     .AaaaafAAA.
     ..AaaaAAA..
     ....aAA....`,
  ),
};
export const HEADBAND: Part = {
  both: art(
    0,
    3,
    `bbbaaaaaaaaaAA
     ..........aAAA`,
  ),
  tail: art(14, 4, `aa. A.a A.. .A.`),
};
export const BANDANA: Part = {
  both: art(
    0,
    0,
    `....bbbaaa....
     ..bbbaaaaaaA..
     .bbaaaaaaaaAA.
     aaaaaaaaaaAAAA
     ..........AAAA`,
  ),
  tail: art(14, 3, `.aa aA. Aa. .Aa`),
};
export const STRAW_HAT: Part = {
  both: art(
    -3,
    -3,
    `.........zZ.........
     .......zzzZZo.......
     .....zzzzZzZZoo.....
     ...zzzzZzzZZZoZoo...
     .zzzzZzzzZZZZZoZooo.
     zzzZzzzzZzZZZZZoZooo
     .ooooooooooOOOOOOOO.`,
  ),
};
export const ROUND_CAP: Part = {
  both: art(
    0,
    -3,
    `......yY......
     ...bbbaaaaA...
     ..bbaaAaaaAA..
     .bbaaaAaaaaAA.
     .baaaaAaaaaAA.
     .aaaaaAaaaaAA.
     yyyyggyyyYYYYY`,
  ),
};
export const GOLD_CROWN: Part = {
  both: art(
    0,
    -5,
    `....yy.yY.....
     ...yfyyyyYY...
     ...yfYyYyYY...
     yyyyyYrYyYYyyy
     ...yyYyYyYY...
     ..KKKKKKKKKK..`,
  ),
};
export const PHOENIX_CROWN: Part = {
  both: art(
    -2,
    -4,
    `.....y..fy..y.....
     .....yy.yy.yY.....
     ..y.yyyyrryyYY.y..
     .yyyygyyyyygYYYYY.
     .w..yyw.ww.wYY..w.
     y................y
     w................w
     y................y
     r................r`,
  ),
};
export const HELMET: Part = {
  both: art(
    0,
    -5,
    `.......rr.....
     ......rrrR....
     ......yY.R....
     ....nnnNNN....
     ..nnwnnNNNNj..
     .nnwnnnNNNNjj.
     .nnnnnnNNNNjj.
     nnnnnnnNNNNjjj
     yyyyyyyyYYYYYY
     ..........NjNj
     ..........jNjN
     ..........NjNj
     ..........jNjN
     ...........jN.`,
  ),
};
export const PLUME: Part = {
  both: art(
    8,
    -7,
    `....rrr.
     ..rry..r
     .ry.....
     .r......
     ry......
     r.......
     y.......`,
  ),
};
