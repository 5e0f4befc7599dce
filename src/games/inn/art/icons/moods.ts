import { icons } from './grid';

export const moods = icons('mood', {
  happy: `
    ....LLLLYY....
    ..LLLLYYYYYy..
    .LL#LYYYYYYYy.
    .LLLYYYYYYYYy.
    LLYxxYYYYxxYyy
    LYxYYxYYxYYxyy
    YYYYYYYYYYYYyy
    YOOYxxxxxxYOOu
    YYYYxqqqqxYyyu
    .YYYYxooxYyyu.
    .yYYYYxxYyyyu.
    ..yyyyyyyyuu..
    ....uuuuuu....`,
  love: `
    ..PPp...Ppp..L
    .PQQPp.PPppmLL
    PQ#QPPPPpppm..
    PQQPPPPppppm..
    PPPPPPpppppm..
    .PPPppppppm...
    ..pppppppm....
    ...pppppm.....
    ....ppmm...PP.
    .....pm...Pppm
    ...........pm.`,
  waiting: `
    CB...CB...CB
    Bb...Bb...Bb
    bn...bn...bn`,
  worried: `
    ...........C..
    ....CCCCC.C#B.
    ..CCCCCCCxCCB.
    .LLLLLYYYxBBb.
    .LLxYYYYYYxx..
    LLxYYYYYYxYYy.
    LYYYxYYYYYYYyy
    YYYYxYYYYxYYyy
    YYYYYYYYYxYyyu
    YYYYYYYYYYyyyu
    .YYYYxxxxYyyu.
    .yYYxYYYYxyyu.
    ..yyyyyyyyuu..
    ....uuuuuu....`,
  angry: `
    ....oR..oR...
    ....oR..oR...
    ...ooR..oRR..
    .oooRr..RRRRR
    .RRRr....rrrr
    .............
    .............
    .oooo....oRRR
    .RRRRR..oRRrr
    ...RRr..oRr..
    ....Rr..Rr...
    ....Rr..Rr...`,
  seat: `
    .........oRRR.
    ........oR..Rr
    ............Rr
    ..........RRr.
    ..........Rr..
    ..55554.......
    5555555443.Rr.
    4555554433.rr.
    .33333322.....
    .43.22.32.....
    .43....32.....
    .44333332.....
    .43....32.....
    .32....21.....`,
  order: `
    ......RR....
    .....R..r...
    ..4555555443
    ..4WWWWWWWw2
    ..4WxxxxxWw2
    ..4WWWxWWWw2
    ..4WxxWxxWw2
    ..4WWWWWWWw2
    ..4WxWxxxWw2
    ..4WxxWxWWw2
    ..4WWWWWRRw2
    ..4wwwwwRrc2
    ..3222222222`,
  coin: `
    ....LLLLYY....
    ..LLYYYYYYYy..
    .LYYyyuuyyYYy.
    .LYyYYYYYYyYu.
    LYyYYuuuuYYyYu
    LYyYu....LYyYu
    LYuYu....LYuYu
    YYuYu....LYuyu
    YYyYu....LYyyu
    .YyYYLLLLYyyu.
    .YYyyyuuyyyyu.
    ..yYYYYyyyuu..
    ....uuuuuu....`,
  note: `
    ........XXXX
    ....XXXXVVVV
    ....XVVVVvvV
    ....XVvv..XV
    ....XV....XV
    ....XV....XV
    ....XV....XV
    ....XV..XXVV
    ..XXVV.X#VVv
    .X#VVv.VVVvv
    .VVVvv..vvv.
    ..vvv.......`,
  zzz: `
    .......CCCCCCB
    .......bbbbCBb
    ..........CBb.
    .........CBb..
    ........CBb...
    CCCCB..CBBBBBB
    ...Bb..bbbbbbb
    ..Bb..........
    .Bb...........
    Bb............
    BBBbb.........`,
  alert: `
    .oOoR.
    oO#oRr
    oOoRRr
    .ooRr.
    .oRRr.
    .oRRr.
    ..Rr..
    ..Rr..
    ......
    ......
    .oOR..
    .oRRr.
    ..rr..`,
});
