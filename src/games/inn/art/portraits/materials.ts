import { INK, RAMPS, type Ramp } from '../../../../artkit/pixels';

// Every ramp here runs line, shade, base, light, gleam.
const { skin, plaster, stone, snow, tile, hair, red, gold, jade, wood, darkWood, earth, pink } = RAMPS;

export const FAIR: Ramp = [0xa05450, 0xf2b498, 0xffe0c0, skin[4], plaster[4]];
export const WARM: Ramp = [skin[0], skin[2], skin[3], skin[4], plaster[4]];
export const TANNED: Ramp = [wood[1], 0xce865e, 0xf0b486, skin[3], skin[4]];
export const SALLOW: Ramp = [0x74504c, plaster[1], 0xecd0ac, plaster[3], plaster[4]];

export const BLACK_HAIR: Ramp = [...hair];
export const BLUE_HAIR: Ramp = [hair[0], tile[0], tile[1], tile[2], tile[3]];
export const BROWN_HAIR: Ramp = [...darkWood];
export const GREY_HAIR: Ramp = [stone[0], stone[1], stone[2], stone[3], stone[4]];
export const WHITE_HAIR: Ramp = [stone[1], 0xb4b4c8, 0xe4e2e4, snow[4], snow[4]];

export const BLACK_SILK: Ramp = [hair[0], 0x221e34, 0x302c46, 0x484662, stone[1]];
export const LINEN: Ramp = [stone[1], 0xbcc0d4, 0xf0eee8, snow[4], snow[4]];
export const CREAM: Ramp = [0x74504c, 0xd4b48c, plaster[3], plaster[4], snow[4]];
export const CRIMSON: Ramp = [0x401228, 0x781a34, 0xac2838, red[2], red[3]];
export const ORANGE: Ramp = [0x6c2c24, 0xbc5428, 0xec8030, 0xffac50, gold[3]];
export const RUSSET: Ramp = [wood[0], 0x7c3428, 0xac5030, 0xd07440, wood[3]];
export const YELLOW: Ramp = [gold[0], gold[2], gold[3], gold[4], plaster[4]];
export const MUSTARD: Ramp = [earth[1], 0x9c7028, 0xcc9c34, 0xe8c058, gold[4]];
export const STRAW: Ramp = [earth[1], earth[3], earth[4], plaster[3], plaster[4]];
export const PALE_TEAL: Ramp = [jade[1], 0x64acac, 0x98d4cc, 0xc4f0e0, snow[4]];
export const ROSE: Ramp = [pink[0], pink[2], pink[3], pink[4], snow[4]];
export const LEATHER: Ramp = [INK, earth[0], earth[1], earth[2], earth[3]];
export const STEEL: Ramp = [tile[0], stone[1], stone[3], snow[3], snow[4]];
