import { icons } from './grid';

export const goods = icons('goods', {
  silk: `
    ..PQQQQQQPPp..
    .mmPQ#QQPPPpp.
    mQPmPPYPPPYpp4
    mPpmppppppppm3
    .mmpmmmmmmmm..
    ....PQQPPPPp..
    ....PQYPPYPp..
    ....PQPPPPpp..
    ...PQPPYPPp...
    ..PQYPPPPpm...
    ..YYYYYyyu....`,
  porcelain: `
    ..#########z..
    .#IiiiiiiiiIz.
    .##IIIIIIIzzI.
    .B########zbn.
    .#BBBBBBBbbIi.
    ..##b##bzIIi..
    ...##zzzIIi...
    ....xbbbnx....
    ###z######zzII
    .BBBBBBBbbbbn.
    ###z######zzII
    .BBBBBBBbbbbn.
    ...zzzzIIIi...`,
  teaBrick: `
    ..gGGGGGGGGGgf
    .gGgggggggggfe
    gGGGGGGGGGGgfe
    GgfgWWWWwgfffe
    GfggWWWGwggffe
    GggfWGHgwfgfee
    GgfgWGgWwggffe
    GfggWgWWwgffee
    gggfwwwwcfgfe.
    fffffffffffe..`,
  paper: `
    ......##......
    ....######W...
    ..####RR####W.
    W#######RR###w
    cwW###RR###wwd
    WWcwWRo##wwddc
    cwWWcRrwwddccd
    WWcwWRrddccddc
    .wWWcRrccddcc.
    ...wWRrddcc...
    .....wwcc.....`,
  incense: `
    ....a..a..a..
    ....R..R..R..
    ....r..r..r..
    ....r..r..r..
    .Y..r..r..r.y
    .YYYYYYYyyyyu
    ..y8899887uU.
    ..LYYYYyyyuu.
    .LLYyYYuyyuuU
    .YYYYyuyyuuuU
    ..yyyyyuuuUU.
    ...yu.yu.uU..
    ...u......U..`,
  furs: `
    .....AAaa....
    .AA.AAAaaa.aa
    .AAAAA11aaaaN
    ..AAAAAaaaaN.
    ...1AA11aa1..
    ...AAAAaaaN..
    ...11A11a11..
    ...AAAAaaaN..
    ..A1AA11aa1N.
    .AAAAAAaaaaaN
    .WW..AAaN..Ww
    ......1a.....
    ......aN1W...`,
});
