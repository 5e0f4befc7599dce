import type { Vector } from '../../../kernel/Vector';
import { DISHES, FOODS, tableOf, type EnemyKind, type FoodId } from '../content/ids';
import { CRATES } from '../content/streetLayout';
import type { GameEvents } from '../rules/events';
import { enemyOf } from '../rules/ruleSet';
import type { Run } from '../rules/run';
import { looped } from './atlas';
import { Booths } from './Booths';
import { COLOURS, FOOD_COLOURS, SHOT_COLOURS } from './colours';
import { DamageNumbers } from './DamageNumbers';
import { DRAWN_HALF, posesOf } from './enemies';
import { EFFECT_FPS, MUZZLE_DROP, type Frame, type Looks } from './frame';
import { WHITE } from './layers';
import { Motes } from './Motes';
import { MOTES } from './moteStyles';
import type { Scenery } from './scenery';
import { cue } from './sound';
import { Vendor } from './Vendor';

const IMPACTS = tableOf(['normal', ...DISHES], (kind) => `impact/${kind}`);
/** Bolts are drawn `drop` pixels below centres, to keep them off faces. */
const BOLT = { seconds: 0.22, drawnLength: 300, most: 24, drop: 70 };
/** Pixels at its strongest; it dies away in about a third of a second. */
export const SHAKE = { block: 4, burst: 9, boss: 11, life: 14, decay: 11 };
/** How far into an enemy's hit box its body begins, so that impacts land on it and not in the air. */
const BODY_INSET = 45;

/** Turns a run's events into pictures. It only listens: nothing here touches the rules. */
export class Effects {
  readonly vendor = new Vendor();
  readonly booths = new Booths((food, kept) => this.land(food, kept));
  readonly motes: Motes;
  readonly numbers: DamageNumbers;
  /** A mode's own effects. */
  readonly painters: ((frame: Frame) => void)[] = [];
  private readonly scale: number;
  /** In pixels. */
  shake = 0;
  private readonly bolts: { from: Vector; to: Vector; at: number }[] = [];
  private now = 0;
  private throng = false;

  constructor(
    private readonly run: Run,
    private readonly scenery: Scenery,
    private readonly looks: Looks,
  ) {
    this.scale = scenery.scale;
    this.motes = new Motes(this.scale);
    this.numbers = new DamageNumbers(run, scenery, this.motes, looks);
    const { events, player } = run;
    const { street } = run.rules;
    const { motes, booths } = this;
    events.subscribe('ShotFired', ({ shot }) => this.vendor.fired(shot));
    events.subscribe('ReloadComplete', () =>
      motes.add(MOTES.smallPuff, 'fx/puff', player.x + 70, player.y - 30),
    );
    events.subscribe('SynthesisTriggered', ({ recipeId }) => {
      motes.add(MOTES.ripple, 'fx/ring', player.x, player.y, SHOT_COLOURS[recipeId]);
      this.sparks(player.x, player.y - 50, 8, SHOT_COLOURS[recipeId]);
    });
    events.subscribe('EnemySpawned', ({ kind, position }) => {
      if (enemyOf(run.rules, kind).rank !== 'boss') return;
      motes.add(MOTES.shockwave, 'fx/ring', street.right - 60, position.y, COLOURS.boss);
      this.quake(SHAKE.boss);
    });
    events.subscribe('EnemyHit', (hit) => this.hit(hit));
    events.subscribe('OmeletteBurst', ({ position: { x, y } }) => {
      motes.add(MOTES.blast, IMPACTS.omelette, x, y);
      motes.add(MOTES.shockwave, 'fx/ring', x, y, SHOT_COLOURS.omelette);
      this.quake(SHAKE.burst);
    });
    events.subscribe('EnemyDeath', (death) => death.served || this.die(death));
    events.subscribe('EnemyBlocked', ({ kind, position: { x, y } }) => {
      motes.add(MOTES.bounced, posesOf(kind).hit, x, y, WHITE, 420, -320).scale = this.bodyScale(kind);
      motes.add(MOTES.puff, 'fx/puff', x - 110 * this.bodyScale(kind), y);
      this.quake(SHAKE.block);
    });
    events.subscribe('EnemyReachedEnd', ({ kind, position: { x, y } }) => {
      motes.add(MOTES.intruder, posesOf(kind).walk, x, y, WHITE, -700).scale = this.bodyScale(kind);
      if (looks.flashing) motes.add(MOTES.alarm, 'glow', street.left, y, COLOURS.danger);
      this.quake(SHAKE.life);
    });
    events.subscribe('FoodStored', ({ foodType, from }) => from && booths.throwFood(foodType, from, true));
    events.subscribe('FoodSpilled', ({ foodType, from }) => from && booths.throwFood(foodType, from, false));
    events.subscribe('FoodConsumed', ({ foodType, amount, cause }) => {
      const [x, y] = CRATES[foodType];
      booths.bump(foodType);
      motes.add(MOTES.tally, `-${amount}`, x + 90, y - 50, FOOD_COLOURS[foodType], 0, -60);
      if (cause !== 'dish') motes.add(MOTES.lostFood, `stock/${foodType}`, x, y - 40, WHITE, 260, -480);
    });
    events.subscribe('BoxChanged', ({ standing }) => {
      if (standing) booths.rebuild();
      for (const food of FOODS) {
        motes.add(MOTES.puff, 'fx/puff', CRATES[food][0], CRATES[food][1] + 60);
        if (!standing) motes.scatter(MOTES.plank, 'crate/plank', ...CRATES[food], looks.rich ? 6 : 2, 420);
      }
    });
  }

  paint(frame: Frame): void {
    this.shake *= Math.exp((this.now - frame.time) * SHAKE.decay);
    this.now = frame.time;
    this.throng = frame.throng;
    while (this.bolts[0] && frame.time - this.bolts[0].at > BOLT.seconds) this.bolts.shift();
    for (const { from, to } of this.bolts) {
      const texture = looped('fx/bolt', this.looks.flashing ? frame.time * EFFECT_FPS + to.x : 0);
      const heading = Math.atan2(to.y - from.y, to.x - from.x);
      frame.layers.bullets.put(
        texture,
        from.x,
        from.y + BOLT.drop * this.scale ** 2,
        from.distance(to) / BOLT.drawnLength,
        this.scale,
        heading,
      );
    }
    for (const paint of this.painters) paint(frame);
    this.motes.paint(frame);
  }

  private hit({ shot, damage, position, point, jumpedFrom }: GameEvents['EnemyHit']): void {
    if (jumpedFrom) {
      this.bolt(jumpedFrom, position);
      this.motes.add(MOTES.zap, IMPACTS[shot], position.x, position.y + BOLT.drop * this.scale ** 2);
    } else if (shot !== 'omelette') {
      const x = point.x + Math.sign(position.x - point.x) * BODY_INSET * this.scale;
      this.motes.add(MOTES.impact, IMPACTS[shot], x, (3 * (point.y + MUZZLE_DROP) + position.y) / 4);
    }
    this.numbers.show(damage, position, SHOT_COLOURS[shot]);
  }

  bolt(from: Vector, to: Vector): void {
    if (this.bolts.length < BOLT.most) this.bolts.push({ from, to, at: this.now });
  }

  private bodyScale(kind: EnemyKind): number {
    return enemyOf(this.run.rules, kind).half / DRAWN_HALF;
  }

  private die({ kind, position: { x, y } }: GameEvents['EnemyDeath']): void {
    const {
      colour,
      death: { style, velocity },
    } = this.scenery.enemyLook(kind);
    const { rank } = enemyOf(this.run.rules, kind);
    const isBoss = rank === 'boss';
    this.motes.add(style, posesOf(kind).death, x, y, WHITE, ...velocity).scale = this.bodyScale(kind);
    this.motes.add(MOTES.puff, 'fx/puff', x, y + 80 * this.bodyScale(kind), colour);
    if (rank !== 'minion') this.motes.add(MOTES.soul, 'fx/soul', x, y - 60, colour, 0, -130);
    this.sparks(x, y, isBoss ? 20 : 4, colour);
    if (!isBoss) return;
    this.motes.add(MOTES.shockwave, 'fx/ring', x, y, COLOURS.gold);
    this.quake(SHAKE.boss);
  }

  private land(food: FoodId, kept: boolean): void {
    const [x, y] = CRATES[food];
    if (kept) this.motes.add(MOTES.tally, '+1', x + 90, y - 70, FOOD_COLOURS[food], 0, -70);
    else this.motes.add(MOTES.lostFood, `stock/${food}`, x, y - 80, WHITE, 180, -380);
    cue('food-land');
  }

  sparks(x: number, y: number, count: number, tint: number): void {
    if (this.looks.rich && this.looks.motion && !this.throng)
      this.motes.scatter(MOTES.spark, 'fx/spark', x, y, count, 480, tint);
  }

  quake(pixels: number): void {
    this.shake = Math.max(this.shake, pixels);
  }
}
