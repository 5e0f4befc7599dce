import type { ReactElement } from 'react';
import { Button } from '../../../ui/Button';
import { FOODS } from '../content/ids';
import { DIFFICULTIES } from '../content/night/ids';
import type { Scenario } from '../rules/scenario';
import { hasService, type Service } from '../rules/night/service/run';
import type { NightSetup } from '../rules/night/setup';
import { idsOf, upgradeOf } from '../rules/ruleSet';
import { useRules } from '../rulesStore';
import { useText as useGameText } from '../screens/text';
import { CartFields } from './CartFields';
import { NumberField } from './CheckedField';
import { MOST_STACKS } from './fields';
import { FormRow } from './FormRow';
import { useText } from './text';
import { TourFields } from './TourFields';
import { useTweakedRules } from './tweaks';

interface SandboxFormProps {
  scenario: Scenario;
  onChange: (scenario: Scenario) => void;
  onJump: () => void;
}

function NightFields({ scenario, onChange }: Omit<SandboxFormProps, 'onJump'>): ReactElement {
  const [t, gameText] = [useText(), useGameText()];
  const { masks, twists } = useRules(({ night }) => night);
  const { mask = masks[0]!.id, difficulty = 1, twist }: Partial<NightSetup> = scenario.setup ?? {};
  const change = (setup: Partial<NightSetup>): void =>
    onChange({ ...scenario, setup: { ...scenario.setup, ...setup } });
  return (
    <>
      <FormRow
        label={gameText('lobby.masks')}
        options={idsOf(masks)}
        value={mask}
        onChange={(id) => change({ mask: id })}
        nameOf={(id) => gameText(`mask.${id}.name`)}
      />
      <FormRow
        label={gameText('lobby.difficulty')}
        options={DIFFICULTIES}
        value={difficulty}
        onChange={(level) => change({ difficulty: level })}
        nameOf={(level) => gameText(`difficulty.${level}`)}
      />
      <FormRow
        label={t('twist')}
        options={['noTwist', ...idsOf(twists)]}
        value={twist ?? 'noTwist'}
        onChange={(id) => change({ twist: id === 'noTwist' ? null : id })}
        nameOf={(id) => (id === 'noTwist' ? t('noTwist') : gameText(`twist.${id}.name`))}
      />
    </>
  );
}

export function SandboxForm({ scenario, onChange, onJump }: SandboxFormProps): ReactElement {
  const [t, gameText] = [useText(), useGameText()];
  const rules = useTweakedRules();
  const { wave = 1, lives = rules.lives, spendableKills = 0, stock, upgrades } = scenario;
  const { tips = 0, carts = [] }: Partial<Service> = scenario.setup ?? {};
  const field = (
    key: string,
    label: string,
    value: number,
    least: number,
    most: number,
    change: (value: number) => Scenario,
  ): ReactElement => (
    <NumberField
      key={key}
      whole
      {...{ label, value, least, most }}
      onChange={(typed) => onChange({ ...scenario, ...change(typed) })}
    />
  );
  return (
    <>
      <div className="workbench-page sandbox-form">
        {scenario.setup && <NightFields scenario={scenario} onChange={onChange} />}
        {hasService(rules) && (
          <CartFields
            rules={rules}
            carts={carts}
            onChange={(placed) => onChange({ ...scenario, setup: { ...scenario.setup, carts: placed } })}
          />
        )}
        {hasService(rules) && (
          <TourFields
            rules={rules}
            setup={scenario.setup ?? {}}
            onChange={(changed) => onChange({ ...scenario, setup: { ...scenario.setup, ...changed } })}
          />
        )}
        <div className="amounts">
          {field('wave', t('wave'), wave, 1, 999, (value) => ({ wave: value }))}
          {field('lives', t('lives'), lives, 1, rules.lives, (value) => ({ lives: value }))}
          {field('kills', gameText('food.kills'), spendableKills, 0, 999, (value) => ({
            spendableKills: value,
          }))}
          {hasService(rules) &&
            field('tips', gameText('service.tips'), tips, 0, 1_000_000, (value) => ({
              setup: { ...scenario.setup, tips: value },
            }))}
          {FOODS.map((food) =>
            field(
              food,
              gameText(`food.${food}`),
              stock?.[food] ?? 0,
              0,
              rules.street.boothSlots,
              (value) => ({
                stock: { ...stock, [food]: value },
              }),
            ),
          )}
        </div>
        <h2>{t('owned')}</h2>
        <div className="amounts">
          {idsOf(rules.upgrades).map((id) =>
            field(
              id,
              gameText(`upgrade.${id}.name`),
              upgrades?.[id] ?? 0,
              0,
              upgradeOf(rules, id).maxStacks ?? MOST_STACKS,
              (value) => ({ upgrades: { ...upgrades, [id]: value } }),
            ),
          )}
        </div>
      </div>
      <div className="buttons sandbox-start">
        <p className="note">{t('unranked')}</p>
        <Button look="primary" onClick={onJump}>
          {t('jump')}
        </Button>
      </div>
    </>
  );
}
