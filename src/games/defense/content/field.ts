/** The play area between the HUDs. Its left edge is the line that enemies must not reach. */
export const FIELD = { left: 340, right: 1920, top: 86, bottom: 954 } as const;

/** Half the side of a hit box: 256 px for the vendor and enemies, 8 px for bullets. */
export const BODY_HALF = 128;
export const BULLET_HALF = 4;

/** Where the centre of a body may be. */
export const REACH = {
  left: FIELD.left + BODY_HALF,
  right: FIELD.right - BODY_HALF,
  top: FIELD.top + BODY_HALF,
  bottom: FIELD.bottom - BODY_HALF,
} as const;

export const BOX_FRONT = 468;
export const BOOTH_SLOTS = 6;
export const SPAWN_X = 1950;
export const PLAYER_START = { x: 960, y: 520 } as const;

/** How far in front of the vendor's centre a bullet starts. */
export const MUZZLE_OFFSET = 100;
