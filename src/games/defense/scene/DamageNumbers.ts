import type { Vector } from '../../../kernel/Vector';
import { isWithin } from '../rules/geometry';
import type { Run } from '../rules/run';
import type { Looks } from './frame';
import type { Mote, Motes } from './Motes';
import { MOTES } from './moteStyles';
import { damageText } from './numberText';
import type { Scenery } from './scenery';

const MOST_TOTALS = 12;

interface Total {
  tick: number;
  position: Vector;
  damage: number;
  number: Mote;
}

export class DamageNumbers {
  private readonly totals: Total[] = [];
  private shown = 0;

  constructor(
    private readonly run: Run,
    private readonly scenery: Scenery,
    private readonly motes: Motes,
    private readonly looks: Looks,
  ) {}

  show(damage: number, position: Vector, tint: number): void {
    if (!this.looks.damageNumbers || damage === 0) return;
    const { tick } = this.run;
    const { ticks, pixels } = this.scenery.together;
    const near = this.totals.find(
      (open) => tick - open.tick <= ticks && isWithin(open.position, position, pixels),
    );
    if (!near && this.motes.isFull) return;
    const total = near ?? this.open(position, tint);
    total.damage += damage;
    const { number, damage: sum } = total;
    number.name = damageText(sum, this.scenery.wholeDamage);
    if (sum >= this.scenery.bigDamage(this.run)) number.style = MOTES.bigDamage;
  }

  private open(position: Vector, tint: number): Total {
    const { scale } = this.scenery;
    const x = position.x - (140 - Math.random() * 40) * scale ** 3;
    const y = Math.max(this.run.rules.street.top + 90, position.y - 70 * scale ** 3);
    // Numbers fan out in turn, so that a burst of hits can be read.
    const number = this.motes.add(MOTES.damage, '', x, y, tint, -40 - 90 * (this.shown % 3), -380 * scale);
    number.scale = scale ** 2;
    return (this.totals[this.shown++ % MOST_TOTALS] = { tick: this.run.tick, position, damage: 0, number });
  }
}
