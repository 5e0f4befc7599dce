import { FLOWER } from '../content/growth';
import type { Garden } from '../rules/garden';
import { growthAt, spurtsBetween } from '../rules/growth';
import type { Showing } from '../store';
import { genesOf, type Genes } from './genes';
import { atRest, momentOf, SCRIPTS, type Act, type Cue, type Moment } from './timeline';

/** Lets the screen settle, and a results jingle pass, before the first watering. */
const OPENING_SECONDS = 0.8;

export interface Stagehands {
  garden(): Garden;
  cue(cue: Cue): void;
  show(showing: Showing): void;
  watched(harvests: number, water: number): void;
}

/** Plays the save's queue of waterings, one act at a time. A watering leaves the queue only when it has been seen out. */
export class Director {
  genes!: Genes;
  /** A new object whenever the picture changes. */
  moment!: Moment;
  /** The garden as the picture shows it. */
  private staged!: Garden;
  private acts: Act[] = [];
  private seconds = 0;
  private wait = OPENING_SECONDS;
  private poured = 0;

  constructor(private readonly hands: Stagehands) {
    this.stage(hands.garden());
  }

  advance(elapsed: number): void {
    this.wait -= elapsed;
    this.follow(this.hands.garden());
    const [act] = this.acts;
    if (!act) return;
    const { seconds: length, cues } = SCRIPTS[act.kind];
    if (this.seconds === 0 && 'water' in act)
      this.hands.show({ stage: act.to.stage, water: act.water, poured: this.poured });
    const until = this.seconds + elapsed;
    for (const [cue, at] of Object.entries(cues))
      if (at >= this.seconds && at < until) this.hands.cue(cue as Cue);
    this.seconds = until;
    this.moment = momentOf(this.genes, act, Math.min(until, length));
    if (until >= length) this.finish(act);
  }

  private follow(garden: Garden): void {
    const { staged } = this;
    if (this.acts[0]?.kind === 'harvest') return;
    if (garden.harvests === staged.harvests + 1) {
      const ripe = { stage: FLOWER, progress: 1 };
      this.begin([{ kind: 'harvest', from: ripe, to: ripe }]);
      this.hands.show({ stage: 0, water: 0, poured: 0 });
    } else if (this.acts.length > 0) {
      return;
    } else if (garden.plant.seed !== staged.plant.seed || garden.shown !== staged.shown) {
      this.stage(garden);
    } else if (garden.queue[0] !== undefined && this.wait <= 0) {
      this.poured = garden.queue[0] - garden.shown;
      this.begin(spurtsBetween(garden.shown, garden.queue[0]));
    }
  }

  private begin(acts: Act[]): void {
    this.acts = acts;
    this.seconds = 0;
  }

  private finish(act: Act): void {
    this.begin(this.acts.slice(1));
    if (act.kind === 'harvest') {
      this.stage(this.hands.garden());
      const sowing: Act = { kind: 'sowing', from: act.to, to: growthAt(this.staged.shown) };
      this.begin([sowing]);
      this.moment = momentOf(this.genes, sowing, 0);
    } else if ('water' in act && this.acts.length === 0) {
      this.staged = { ...this.staged, shown: act.water };
      this.hands.watched(this.staged.harvests, act.water);
    }
  }

  private stage(garden: Garden): void {
    const growth = growthAt(garden.shown);
    this.staged = garden;
    this.genes = genesOf(garden.plant);
    this.moment = atRest(this.genes, growth);
    this.hands.show({ stage: growth.stage, water: garden.shown, poured: 0 });
  }
}
