import type { ReactElement } from 'react';
import { Button } from '../../../ui/Button';
import { BOOTH_SLOTS } from '../content/field';
import { FOODS, UPGRADE_IDS } from '../content/ids';
import type { Scenario } from '../rules/scenario';
import { useText as useGameText } from '../screens/text';
import { NumberField } from './NumberField';
import { useText } from './text';
import { useTweakedRules } from './tweaks';

interface SandboxFormProps {
  scenario: Scenario;
  onChange: (scenario: Scenario) => void;
  onJump: () => void;
}

export function SandboxForm({ scenario, onChange, onJump }: SandboxFormProps): ReactElement {
  const [t, gameText] = [useText(), useGameText()];
  const rules = useTweakedRules();
  const { wave = 1, lives = rules.lives, spendableKills = 0, stock, upgrades } = scenario;
  const field = (
    label: string,
    value: number,
    least: number,
    most: number,
    change: (value: number) => Scenario,
  ): ReactElement => (
    <NumberField
      key={label}
      whole
      {...{ label, value, least, most }}
      onChange={(typed) => onChange({ ...scenario, ...change(typed) })}
    />
  );
  return (
    <div className="stack sandbox-form">
      <div className="columns">
        <div>
          {field(t('wave'), wave, 1, 999, (value) => ({ wave: value }))}
          {field(t('lives'), lives, 1, rules.lives, (value) => ({ lives: value }))}
          {field(gameText('food.kills'), spendableKills, 0, 999, (value) => ({ spendableKills: value }))}
          {FOODS.map((food) =>
            field(gameText(`food.${food}`), stock?.[food] ?? 0, 0, BOOTH_SLOTS, (value) => ({
              stock: { ...stock, [food]: value },
            })),
          )}
        </div>
        <div>
          {UPGRADE_IDS.map((id) =>
            field(
              gameText(`upgrade.${id}.name`),
              upgrades?.[id] ?? 0,
              0,
              rules.upgrades[id].maxStacks ?? 99,
              (value) => ({ upgrades: { ...upgrades, [id]: value } }),
            ),
          )}
        </div>
      </div>
      <p className="note centred">{t('unranked')}</p>
      <div className="buttons">
        <Button look="primary" onClick={onJump}>
          {t('jump')}
        </Button>
      </div>
    </div>
  );
}
