import { useState, type ReactElement } from 'react';
import { seedInAddress } from '../../../platform/query';
import { randomSeed } from '../../../platform/seeds';
import { Button } from '../../../ui/Button';
import { Panel } from '../../../ui/Menu';
import { HOUSE } from '../content/text/house';
import { createInn } from '../rules/createInn';
import type { Inn } from '../state';
import { keeper } from '../store';
import { OwnerFields } from './OwnerFields';
import { useSay } from './text';

export function Welcome({ onLeave }: { onLeave: () => void }): ReactElement {
  const say = useSay();
  const [owner, setOwner] = useState<Inn['owner']>({ name: '', gender: 'male' });
  const open = (): void =>
    keeper.found(createInn(seedInAddress() ?? randomSeed(), { ...owner, name: owner.name.trim() }));
  const footer = (
    <>
      <Button look="primary" first onClick={open}>
        {say(HOUSE.open)}
      </Button>
      <Button onClick={onLeave}>{say(HOUSE.leave)}</Button>
    </>
  );
  return (
    <Panel title={say(HOUSE.name)} width={1000} footer={footer} onBack={onLeave}>
      <p>{say(HOUSE.welcome)}</p>
      <OwnerFields owner={owner} onChange={setOwner} />
    </Panel>
  );
}
