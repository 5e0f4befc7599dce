import { useEffect, type ReactElement } from 'react';
import { playEffect } from '../../../../platform/audio';
import { useSection } from '../../../../platform/save';
import { FEATS } from '../../content/night/feats';
import { openCounts } from '../../play/night/career';
import type { NightSetup } from '../../rules/night/setup';
import { nextUnlock, prizesOf, type Prize } from '../../rules/night/unlocks';
import { useRules } from '../../rulesStore';
import { DEFENSE, type SavedRun } from '../../saveSection';
import { aboutFeat } from '../night/describe';
import { Picture } from '../Picture';
import { useText } from '../text';
import { Meter } from './Meter';
import { prizeName, prizeNames, prizePicture } from './prizes';
import { Seal } from './Seal';
import './career.css';

const MOST_LISTED = 3;
/** When the style sheet's stamp meets the paper. */
const STAMP_LANDS_MS = 1150;

function Stamp({ mask, difficulty, challenge }: NightSetup): ReactElement {
  useEffect(() => {
    const timer = setTimeout(() => playEffect('night-stamp'), STAMP_LANDS_MS);
    return () => clearTimeout(timer);
  }, []);
  return challenge === undefined ? <Seal mask={mask} difficulty={difficulty} turn={4} /> : <Seal turn={4} />;
}

function Opened({ prizes }: { prizes: readonly Prize[] }): ReactElement {
  const t = useText();
  return (
    <section aria-label={t('unlock.opened')}>
      <b className="career-ribbon">{t('unlock.opened')}</b>
      <ul>
        {prizes.slice(0, MOST_LISTED).map((prize) => (
          <li key={prize.id}>
            <Picture name={prizePicture(prize)} />
            {prizeName(prize, t)}
          </li>
        ))}
      </ul>
      {prizes.length > MOST_LISTED && <p>{t('unlock.more', { count: prizes.length - MOST_LISTED })}</p>}
    </section>
  );
}

/** Beside a night's results: its stamp and feats, what they opened, and the nearest thing that is still locked. */
export function Gains({ run, ranked }: { run: SavedRun; ranked: boolean }): ReactElement | null {
  const t = useText();
  const rules = useRules(({ night }) => night);
  const save = useSection(DEFENSE, (all) => all);
  const { feats = [], score } = run;
  const opened = feats.flatMap((feat) => prizesOf(rules, save.night, feat));
  const next = nextUnlock(rules, save.night, openCounts(save));
  const coming = next ? prizesOf(rules, save.night, next.feat) : [];
  const stamped = ranked && score.night?.dawn;
  if (!score.night || (!stamped && feats.length === 0 && !next)) return null;
  return (
    <aside className="career-gains" aria-label={t('unlock.tonight')}>
      {(stamped || feats.length > 0) && (
        <div className="career-medals" role="group" aria-label={t('feat.earned')}>
          {stamped && <Stamp {...score.night} />}
          {feats.map((feat) => (
            <Picture key={feat} name={FEATS[feat].picture} alt={t(`feat.${feat}.label`)} />
          ))}
        </div>
      )}
      {opened.length > 0 && <Opened prizes={opened} />}
      {next && (
        <section className="career-next" aria-label={t('unlock.next')}>
          <b className="career-ribbon">{t('unlock.next')}</b>
          <div>
            {coming.map((prize) => (
              <Picture key={prize.id} name={prizePicture(prize)} />
            ))}
          </div>
          <b>{prizeNames(coming, t)}</b>
          <p>{aboutFeat(next.feat, t)}</p>
          <Meter {...next} />
        </section>
      )}
    </aside>
  );
}
