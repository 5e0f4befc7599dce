import type { ReactElement } from 'react';
import { Button } from '../../../ui/Button';
import { STAGES } from '../content/growth';
import { GrowthBar, LiveSprout, useSprout } from './LiveSprout';
import { useText } from './text';

/** The small live sprout beside a results panel. */
export default function SproutCorner({ onVisit }: { onVisit: () => void }): ReactElement {
  const t = useText();
  const { stage } = useSprout();
  return (
    <div className="sprout-corner">
      <LiveSprout />
      <h3>{t(`stage.${STAGES[stage]}.name`)}</h3>
      <GrowthBar />
      <Button look="small" onClick={onVisit}>
        {t('garden.visit')}
      </Button>
    </div>
  );
}
