import { nanoid } from 'nanoid';
import { saves } from '../../../platform/save';
import { DEFENSE, type DefenseSave, type SavedRun } from '../saveSection';
import { withCheckpoint, withClosedRun } from './records';

/** One run's place in the save. Of the tabs that have a run open, only the first to play on may write it. */
export class RunSlot {
  private readonly keeper = nanoid(10);
  private isSaved: boolean;

  constructor(
    private readonly id: string,
    private readonly resumed?: SavedRun,
  ) {
    this.isSaved = resumed !== undefined;
  }

  isOurs(save: DefenseSave): boolean {
    const stored = save.unfinished.find(({ id }) => id === this.id);
    if (!stored) return !this.isSaved;
    return stored.keeper === this.keeper || stored.replay === this.resumed?.replay;
  }

  keep(run: SavedRun): void {
    this.write('checkpoint', (save) => withCheckpoint(save, { ...run, keeper: this.keeper }));
  }

  close(run: SavedRun): void {
    this.write('finish', (save) => withClosedRun(save, run));
  }

  private write(action: string, change: (save: DefenseSave) => DefenseSave): void {
    // The first write makes the place that the later ones look for, so none of them supersedes it.
    if (this.isSaved)
      saves.update(DEFENSE, action, (save) => (this.isOurs(save) ? change(save) : save), this.keeper);
    else saves.update(DEFENSE, action, change);
    this.isSaved = true;
  }
}
