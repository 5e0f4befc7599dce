import type { ReactElement } from 'react';
import { Button } from '../../../ui/Button';
import { TextField } from '../../../ui/fields';
import { MAX_NAME_LENGTH } from '../content/ids';
import { PEOPLE } from '../content/staff';
import { HOUSE } from '../content/text/house';
import { OWNER_LOOKS } from '../scene/figures';
import type { Inn } from '../state';
import { Face } from './parts';
import { useSay } from './text';

interface OwnerFieldsProps {
  owner: Inn['owner'];
  onChange: (owner: Inn['owner']) => void;
}

export function OwnerFields({ owner, onChange }: OwnerFieldsProps): ReactElement {
  const say = useSay();
  return (
    <div className="inn-owner">
      <TextField
        label={say(HOUSE.yourName)}
        value={owner.name}
        maxLength={MAX_NAME_LENGTH}
        placeholder={say(PEOPLE.player.name)}
        onChange={(name) => onChange({ ...owner, name })}
      />
      <div className="buttons" role="group" aria-label={say(HOUSE.yourLook)}>
        {(['male', 'female'] as const).map((gender) => (
          <Button
            key={gender}
            aria-pressed={owner.gender === gender}
            onClick={() => onChange({ ...owner, gender })}
          >
            <Face who="player" look={OWNER_LOOKS[gender]} zoom={2} />
            {say(HOUSE[gender])}
          </Button>
        ))}
      </div>
    </div>
  );
}
