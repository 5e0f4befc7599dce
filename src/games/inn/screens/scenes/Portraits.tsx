import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { STAGE } from '../../../../platform/viewport';
import { WORKER_IDS } from '../../content/ids';
import { OUTSIDERS, type Character } from '../../content/stories/script';
import type { Beat } from '../../rules/passages';
import { lookOf } from '../../scene/figures';
import type { Inn } from '../../state';
import { Pixels } from '../parts';

const EVERYONE: Character[] = [...WORKER_IDS, ...OUTSIDERS];
/** The middle of each portrait, by how many are on stage. */
const MARKS = [[], [960], [600, 1320], [400, 960, 1520]].map((marks) =>
  marks.map((x) => `${(100 * x) / STAGE.width}%`),
);

const EXPRESSION_LINES = 2;

/** `told` ends with the present line. Those off stage are kept, unseen, so that they can fade in and out. */
export function Portraits({ inn, told }: { inn: Inn; told: Beat[] }): ReactElement {
  const now = told.at(-1)!;
  return (
    <div className="inn-portraits">
      {EVERYONE.map((who) => {
        const { characters = [] } = told.findLast((beat) => beat.characters.includes(who)) ?? {};
        const spoken = told.slice(-EXPRESSION_LINES).findLast(({ speaker }) => speaker === who);
        const emotion = spoken?.background === now.background ? spoken.emotion : 'normal';
        return (
          <div
            key={who}

            className={clsx(
              now.characters.includes(who) && 'present',
              now.speaker !== null && now.speaker !== who && 'listening',
            )}
            style={{ left: MARKS[characters.length]?.[characters.indexOf(who)] }}
          >
            {characters.length > 0 && (
              <Pixels name={`portrait/${who === 'player' ? lookOf(inn, who) : who}/${emotion}`} zoom={4} />
            )}
          </div>
        );
      })}
    </div>
  );
}
