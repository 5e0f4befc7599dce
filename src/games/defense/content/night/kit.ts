/** The fixed numbers behind the perks. Distances are in pixels. */
export const KIT = {
  /** A reload by hand takes this share of the time. */
  handReload: 0.6,
  barrel: { gap: 90, power: 0.4 },
  bounce: { range: 450, power: 0.6 },
  freshPower: 2,
  stillAfterSeconds: 0.25,
  critPower: 3,
  burn: { seconds: 3, everySeconds: 0.5 },
  pop: { radius: 210, afterMs: 120 },
  rocketDamage: 3,
  freezeSeconds: 1.5,
  /** The jelly lies from the crates to this x. */
  jellyTo: 1050,
  oilRadius: 520,
  wokRadius: 650,
  /** A stall with fewer pieces than this counts as sold out. */
  soldOutBelow: 3,
  zap: { range: 420, everySeconds: 0.6 },
  bun: { damage: 2, everySeconds: 0.8 },
  dog: { speed: 600, everySeconds: 0.8, holdsSeconds: 0.4 },
  lantern: { orbit: 230, half: 45, turnSeconds: 2.4, damage: 1.5, everySeconds: 0.2 },
  /** An evolved dish lasts this many times as long. */
  evolvedLasts: 2,
  closeWithin: 320,
  /** The far bonus is whole after this much flight. */
  farAt: 1000,
  /** Nothing holds a ghost, or pushes it back, past this x: crowds would pile up out of sight. */
  gateX: 1700,
  /** The most kills that can be saved up for omelettes. */
  killsBanked: 80,
  /** Bosses feel this share of a freeze or a push. */
  bossResists: 0.2,
};
