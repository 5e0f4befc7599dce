import type { ReactElement } from 'react';
import { useSection } from '../../../platform/save';
import { Button } from '../../../ui/Button';
import { STAGES } from '../content/growth';
import { nextToPour } from '../rules/garden';
import { SPROUT } from '../saveSection';
import { useEarned } from '../store';
import { GrowthBar, LiveSprout, useSprout } from './LiveSprout';
import { useText } from './text';

interface SproutCornerProps {
  grantId: string;
  onVisit: () => void;
}

/** The small live sprout beside one game's results. */
export default function SproutCorner({ grantId, onVisit }: SproutCornerProps): ReactElement {
  const t = useText();
  const { stage } = useSprout();
  const water = useEarned((earned) => (earned.grantId === grantId ? earned.water : 0));
  const catchingUp = useSection(
    SPROUT,
    (garden) => garden.queue.length > 0 && nextToPour(garden) !== grantId,
  );
  return (
    <div className="sprout-corner">
      <LiveSprout label={water > 0 ? t('water.poured', { count: water }) : ''} />
      {catchingUp && <small>{t('water.earlier')}</small>}
      <h3>{t(`stage.${STAGES[stage]}.name`)}</h3>
      <GrowthBar />
      <Button look="small" onClick={onVisit}>
        {t('garden.visit')}
      </Button>
    </div>
  );
}
