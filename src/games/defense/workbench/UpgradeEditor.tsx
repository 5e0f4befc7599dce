import { useState, type ReactElement } from 'react';
import { Button } from '../../../ui/Button';
import { Tabs, TextField } from '../../../ui/fields';
import type { UpgradeId } from '../content/ids';
import { SCHOOLS, type School } from '../content/night/ids';
import { idsOf, upgradeOf } from '../rules/ruleSet';
import { useText as useGameText } from '../screens/text';
import { BotTrial } from './BotTrial';
import { InBothLanguages } from './InBothLanguages';
import { NumberField } from './NumberField';
import { useText } from './text';
import { TweakedCard } from './TweakedCard';
import {
  rangeOf,
  tableEntries,
  tweakUpgrade,
  tweakWording,
  undoTweak,
  usePlainRules,
  useTweakedRules,
  useTweaks,
} from './tweaks';

const MOST_STACKS = 99;
const LONGEST = { name: 24, blurb: 90 };

function Fields({ id, onUndo }: { id: UpgradeId; onUndo: () => void }): ReactElement {
  const [t, gameText] = [useText(), useGameText()];
  const rules = useTweakedRules();
  const upgrade = upgradeOf(rules, id);
  const wording = useTweaks((tweaks) => tweaks.wording[id]) ?? {
    name: upgrade.name,
    blurb: upgrade.blurb,
  };
  const entries = tableEntries(upgrade, wording);
  const [copy, setCopy] = useState<{ of: string; outcome: 'copied' | 'copyBlocked' } | null>(null);
  const copyEntries = async (): Promise<void> => {
    await navigator.clipboard.writeText(entries);
    setCopy({ of: entries, outcome: 'copied' });
  };

  return (
    <div className="editor">
      {upgrade.effects.map((effect, index) => (
        <NumberField
          key={effect.stat}
          label={t(effect.change, { stat: gameText(`stat.${effect.stat}`) })}
          value={effect.by}
          onChange={(by) =>
            tweakUpgrade(id, { ...upgrade, effects: upgrade.effects.with(index, { ...effect, by }) })
          }
          {...rangeOf(effect, rules)}
        />
      ))}
      <NumberField
        label={t('maxStacks')}
        least={0}
        most={MOST_STACKS}
        whole
        value={upgrade.maxStacks ?? 0}
        onChange={(most) => tweakUpgrade(id, { ...upgrade, maxStacks: most || undefined })}
      />
      {(['name', 'blurb'] as const).flatMap((part) =>
        (['zh', 'en'] as const).map((language) => (
          <TextField
            key={part + language}
            label={t(`${part}.${language}`)}
            maxLength={LONGEST[part]}
            value={wording[part][language]}
            onChange={(text) =>
              tweakWording(id, { ...wording, [part]: { ...wording[part], [language]: text } })
            }
          />
        )),
      )}
      <textarea className="field entries-text" aria-label={t('entries')} readOnly value={entries} />
      <div className="buttons">
        <Button
          look="small"
          onClick={() => void copyEntries().catch(() => setCopy({ of: entries, outcome: 'copyBlocked' }))}
        >
          {t('copy')}
        </Button>
        <Button look="small" onClick={onUndo}>
          {t('reset')}
        </Button>
        <span role="status">{copy?.of === entries ? t(copy.outcome) : ''}</span>
      </div>
    </div>
  );
}

export function UpgradeEditor(): ReactElement {
  const [t, gameText] = [useText(), useGameText()];
  const { mode, upgrades, wording } = useTweaks();
  const rules = usePlainRules();
  const [school, setSchool] = useState<School>('fire');
  const ids = idsOf(rules.upgrades.filter((each) => (each.school ?? school) === school));
  const [chosen, setId] = useState<UpgradeId>('chili');
  const id = ids.includes(chosen) ? chosen : ids[0]!;
  // Undoing starts the fields afresh, so that refused text goes too.
  const [undos, setUndos] = useState(0);
  const undo = (): void => {
    undoTweak(id);
    setUndos(undos + 1);
  };
  const nameOf = (each: UpgradeId): string =>
    gameText(`upgrade.${each}.name`) + ((upgrades[mode][each] ?? wording[each]) ? ' *' : '');
  return (
    <>
      {rules.upgrades.some((each) => each.school) && (
        <Tabs
          label={gameText('almanac.school')}
          options={SCHOOLS}
          value={school}
          onChange={setSchool}
          nameOf={(each) => gameText(`school.${each}`)}
        />
      )}
      <Tabs label={t('upgrade')} options={ids} value={id} onChange={setId} nameOf={nameOf} />
      <div className="tweak">
        <Fields key={`${mode} ${id} ${undos}`} id={id} onUndo={undo} />
        <div>
          <InBothLanguages className="card-sample">
            <TweakedCard id={id} owned={{}} />
          </InBothLanguages>
        </div>
        <BotTrial />
      </div>
    </>
  );
}
