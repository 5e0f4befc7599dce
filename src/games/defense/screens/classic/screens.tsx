import type { ReactElement } from 'react';
import { useDefense } from '../../store';
import { Count } from '../hud/Count';
import { useHud } from '../hud/slice';
import { BossWaveTag } from '../hud/topParts';
import { Dishes, Ghosts, Upgrades } from '../menus/almanacPages';
import type { ModeScreens } from '../modes';
import { UpgradePicker } from '../picker/UpgradePicker';
import { usePickerProps } from '../picker/usePickerProps';
import { useText } from '../text';

function WaveTag(): ReactElement | null {
  const coming = useHud((hud) => hud.wave.boss);
  return coming ? <BossWaveTag kind={coming} /> : null;
}

function Kills(): ReactElement {
  const t = useText();
  return (
    <div className="well kills" role="group" aria-label={t('food.kills')}>
      <span>{t('food.kills')}</span>
      <Count of="kills" />
    </div>
  );
}

function Banner(): ReactElement {
  const t = useText();
  const { wave, boss } = useDefense((state) => state.wave);
  return (
    <div className="banner timed" aria-hidden>
      <strong>{t('hud.wave.title', { wave })}</strong>
      {boss && <span>{t('hud.bossComing', { name: t(`enemy.${boss}.name`) })}</span>}
    </div>
  );
}

function Interlude(props: { onPick: (pick: number) => void; onPause: () => void }): ReactElement {
  return <UpgradePicker {...usePickerProps()} {...props} />;
}

function PauseHeading(): ReactElement {
  return <h3>{useText()('hud.upgrades.title')}</h3>;
}

export const CLASSIC_SCREENS: ModeScreens = {
  WaveTag,
  Corner: Kills,
  reloadsByHand: false,
  Banner,
  disguisesBosses: false,
  Interlude,
  pause: { width: 1240, Heading: PauseHeading },
  almanac: (rules) => ({
    ghosts: <Ghosts rules={rules} enemies={rules.enemies} />,
    dishes: <Dishes rules={rules} />,
    upgrades: <Upgrades rules={rules} />,
  }),
};
