export interface QualityLevel {
  /** The share of the shown pixels that is drawn, along each side. */
  resolution: number;
  rich: boolean;
}

export const HIGH: QualityLevel = { resolution: 1, rich: true };
export const LOW: QualityLevel = { resolution: 0.55, rich: false };
const LEVELS = [HIGH, { resolution: 0.75, rich: true }, LOW];

const SAMPLE_MS = 2000;
const FEWEST_FRAMES = 5;
/** Slower than about 45 frames a second. */
const SLOW_FRAME_MS = 22;
/** Lowering is undone unless it made frames at least this much shorter. */
const WORTHWHILE_GAIN = 0.9;

/** Lowers quality while frames are slow. A screen that merely runs at 30 Hz gets its quality back. */
export class AutoQuality {
  private index = 0;
  private frames: number[] = [];
  private sampledMs = 0;
  private frameMsAtTop = 0;
  private settled = false;

  get level(): QualityLevel {
    return LEVELS[this.index] ?? LOW;
  }

  /** Returns whether the level changed. */
  observe(frameMs: number): boolean {
    if (this.settled) return false;
    this.sampledMs += frameMs;
    if (this.frames.push(frameMs) < FEWEST_FRAMES || this.sampledMs < SAMPLE_MS) return false;
    // The median, so that one stall does not count.
    const typical = this.frames.toSorted((a, b) => a - b)[this.frames.length >> 1] ?? 0;
    this.frames = [];
    this.sampledMs = 0;
    if (typical <= SLOW_FRAME_MS) return false;

    if (this.index === 0) this.frameMsAtTop = typical;
    if (this.index < LEVELS.length - 1) {
      this.index++;
      return true;
    }
    this.settled = true;
    if (typical < this.frameMsAtTop * WORTHWHILE_GAIN) return false;
    this.index = 0;
    return true;
  }
}
