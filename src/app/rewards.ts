import { cardOutcomes } from '../games/cards';
import { decorate, DECORATION_IDS, defenseOutcomes } from '../games/defense';
import { innOutcomes } from '../games/inn';
import { decorationsOut, FLOWER_COLOURS, grantWater, SPROUT } from '../games/sprout';
import { saves } from '../platform/save';

function decorateStalls(): void {
  const garden = saves.read(SPROUT);
  const { flower } = garden.album[0] ?? garden.plant;
  decorate({ ids: decorationsOut(garden, DECORATION_IDS), blossoms: FLOWER_COLOURS[flower].fill });
}

/** Passes what one game earns on to another: play waters the sprout, and its harvests decorate the stalls. */
export function connectRewards(): void {
  defenseOutcomes.subscribe('finished', (outcome) => grantWater({ game: 'defense', ...outcome }));
  cardOutcomes.subscribe('finished', (outcome) => grantWater({ game: 'cards', ...outcome }));
  innOutcomes.subscribe('finished', (outcome) => grantWater({ game: 'inn', ...outcome }));
  saves.store.subscribe(decorateStalls);
  decorateStalls();
}
