import { useState, type ReactElement } from 'react';
import { Button } from '../../../ui/Button';
import { Tabs } from '../../../ui/fields';
import type { ServiceRuleSet } from '../rules/night/service/run';
import { entryOf, idsOf } from '../rules/ruleSet';
import { useText as useGameText } from '../screens/text';
import { CharmCard } from '../screens/tour/Charms';
import { BotTrial } from './BotTrial';
import { InBothLanguages } from './InBothLanguages';
import { NumberField } from './NumberField';
import { useText } from './text';
import { tweakCharm, undoTweak, useTweaks } from './tweaks';

/** These take a share away, so they stop at all of it. */
const PERCENTAGES_OFF = ['less', 'slower'];
const MOST = { price: 100_000, number: 1000 };

/** A charm's price and numbers, under the names that its definition gives them. */
export function CharmEditor({ rules }: { rules: ServiceRuleSet }): ReactElement {
  const [t, gameText] = [useText(), useGameText()];
  const tweaks = useTweaks(({ upgrades }) => upgrades.night);
  const [id, setId] = useState(rules.charms[0]!.id);
  // Undoing starts the fields afresh, so that refused text goes too.
  const [undos, setUndos] = useState(0);
  const charm = entryOf(rules.charms, id);
  const { price } = charm;
  const numbers: Record<string, number> = { ...charm.numbers };
  const pairs = Object.entries(numbers);
  const entries = `// ${id}\nprice: ${price},\nnumbers: { ${pairs.map((pair) => pair.join(': ')).join(', ')} },`;
  const undo = (): void => {
    undoTweak(id);
    setUndos(undos + 1);
  };
  const nameOf = (each: string): string => gameText(`charm.${each}.name`) + (tweaks[each] ? ' *' : '');
  return (
    <>
      <Tabs label={t('charms')} options={idsOf(rules.charms)} value={id} onChange={setId} nameOf={nameOf} />
      <div className="tweak">
        <div key={`${id} ${undos}`} className="editor">
          <NumberField
            label={t('price')}
            least={0}
            most={MOST.price}
            whole
            value={price}
            onChange={(typed) => tweakCharm(id, { price: typed, numbers })}
          />
          {pairs.map(([name, value]) => (
            <NumberField
              key={name}
              label={name}
              least={1}
              most={PERCENTAGES_OFF.includes(name) ? 100 : MOST.number}
              whole
              value={value}
              onChange={(typed) => tweakCharm(id, { price, numbers: { ...numbers, [name]: typed } })}
            />
          ))}
          <textarea className="field entries-text" aria-label={t('entries')} readOnly value={entries} />
          <div className="buttons">
            <Button look="small" onClick={undo}>
              {t('resetCharm')}
            </Button>
          </div>
        </div>
        <div inert>
          <InBothLanguages className="charm-sample">
            <CharmCard charm={charm} price={price} onBuy={() => undefined} />
          </InBothLanguages>
        </div>
        <BotTrial />
      </div>
    </>
  );
}
