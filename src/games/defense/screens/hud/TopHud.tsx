import { memo, type ReactElement } from 'react';
import { SCREENS } from '../modes';
import { Picture } from '../Picture';
import { useText } from '../text';
import { UpgradeList } from '../UpgradeList';
import { Count } from './Count';
import { Earnings } from './Earnings';
import { useHud } from './slice';
import { BossBar, Lives, WavePlaque } from './topParts';
import './hud.css';

function BossStatus(): ReactElement {
  const boss = useHud((hud) => hud.boss);
  const { WaveTag } = SCREENS[useHud((hud) => hud.mode)];
  return boss ? <BossBar {...boss} /> : <WaveTag />;
}

export const TopHud = memo(function TopHud({ onPause }: { onPause?: () => void }): ReactElement {
  const t = useText();
  const lives = useHud((hud) => hud.lives);
  const wave = useHud((hud) => hud.wave);
  const upgrades = useHud((hud) => hud.upgrades);
  return (
    <section className="hud top-hud" aria-label={t('hud.top')}>
      <Lives {...lives} />
      <UpgradeList stacks={upgrades} />
      <WavePlaque {...wave} />
      <BossStatus />
      <div className="enemies-left" role="group" aria-label={t('hud.enemiesLeft')}>
        <Picture name="portrait-ghost" />
        <span>{t('hud.enemiesLeft')}</span>
        <Count of="enemiesLeft" />
      </div>
      <Earnings />
      <button
        type="button"
        className="pause-button"
        tabIndex={-1}
        aria-label={t('hud.pause')}
        onClick={onPause}
      />
    </section>
  );
});
