import { useEffect, useState, type ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { Button } from '../../../ui/Button';
import { Tabs } from '../../../ui/fields';
import { startScenario } from '../play/runs';
import { hasService } from '../rules/night/service/run';
import type { Scenario } from '../rules/scenario';
import { coverPlayfield } from '../playfieldStore';
import { loop } from '../play/loop';
import { useDefense } from '../store';
import { CharmEditor } from './CharmEditor';
import { Gallery } from './Gallery';
import { Sandbox } from './Sandbox';
import { SandboxForm } from './SandboxForm';
import { useText } from './text';
import { chooseMode, MODES, useTweakedRules, useTweaks } from './tweaks';
import { UpgradeEditor } from './UpgradeEditor';
import './workbench.css';

const PAGES = ['gallery', 'tweak', 'charms', 'sandbox'] as const;

const SCENARIO: Scenario = { wave: 5, stock: { pearl: 3, tofu: 3, bloodCake: 3 }, spawns: true };

const endRun = (): void => loop.release('live');

export default function Workbench(): ReactElement {
  const t = useText();
  const rules = useTweakedRules();
  const mode = useTweaks((tweaks) => tweaks.mode);
  const playing = useDefense((state) => state.driver === 'live');
  const [chosen, setPage] = useState<(typeof PAGES)[number]>('gallery');
  const pages = PAGES.filter((each) => each !== 'charms' || hasService(rules));
  const page = pages.includes(chosen) ? chosen : 'tweak';
  const [scenarios, setScenarios] = useState({
    classic: SCENARIO,
    night: { ...SCENARIO, setup: { twist: null } },
  });
  const scenario: Scenario = scenarios[mode];

  useEffect(() => endRun, []);
  useEffect(() => (playing ? undefined : coverPlayfield()), [playing]);

  // Pages are hidden, not removed, so that a trial keeps running and its plot stays.
  return (
    <>
      {playing && <Sandbox scenario={scenario} onLeave={endRun} />}
      <div className="workbench" hidden={playing}>
        <header>
          <h1>{t('workbench')}</h1>
          <Tabs label={t('workbench')} options={pages} value={page} onChange={setPage} nameOf={t} />
          <Tabs label={t('mode')} options={MODES} value={mode} onChange={chooseMode} nameOf={t} />
          <Button look="small" onClick={() => navigate('/')}>
            {t('leave')}
          </Button>
        </header>
        {page === 'gallery' && !playing && (
          <div className="workbench-page">
            <Gallery />
          </div>
        )}
        <div className="workbench-page" hidden={page !== 'tweak'}>
          <UpgradeEditor />
        </div>
        {page === 'charms' && hasService(rules) && (
          <div className="workbench-page">
            <CharmEditor rules={rules} />
          </div>
        )}
        {page === 'sandbox' && (
          <SandboxForm
            scenario={scenario}
            onChange={(changed) => setScenarios({ ...scenarios, [mode]: changed })}
            onJump={() => startScenario(scenario, rules)}
          />
        )}
      </div>
    </>
  );
}
