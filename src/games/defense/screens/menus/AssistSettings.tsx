import type { ReactElement } from 'react';
import { saves, useSection } from '../../../../platform/save';
import { changeSettings, useSettings } from '../../../../platform/settings';
import { useTouchLayout } from '../../../../platform/viewport';
import { PercentSlider, Switch } from '../../../../ui/fields';
import { SLOWEST_PERCENT, type Assists } from '../../replay/replay';
import { DEFENSE } from '../../saveSection';
import { useText } from '../text';

function change(assists: Partial<Assists>): void {
  saves.update(DEFENSE, 'assists', (save) => ({ ...save, assists: { ...save.assists, ...assists } }));
}

export function AssistSettings(): ReactElement {
  const t = useText();
  const { autoFire, speedPercent } = useSection(DEFENSE, (save) => save.assists);
  const onTouchScreen = useTouchLayout();
  const leftHanded = useSettings((settings) => settings.leftHanded ?? false);
  return (
    <section>
      <h3>{t('assists.title')}</h3>
      <Switch label={t('assists.autoFire')} value={autoFire} onChange={(on) => change({ autoFire: on })} />
      <PercentSlider
        label={t('assists.speed')}
        min={SLOWEST_PERCENT}
        value={speedPercent}
        onChange={(percent) => change({ speedPercent: percent })}
      />
      <p className="row note">{t('assists.note')}</p>
      {onTouchScreen && (
        <Switch
          label={t('touch.leftHanded')}
          value={leftHanded}
          onChange={(on) => changeSettings({ leftHanded: on })}
        />
      )}
    </section>
  );
}
