import type { ReactElement } from 'react';
import { AboveDialogs } from '../../../ui/AboveDialogs';
import { Gains } from './Gains';
import { useNotices } from './notices';
import { Pixels } from './parts';
import { useSay } from './text';

export function NoticeBoard(): ReactElement {
  const say = useSay();
  const notices = useNotices((state) => state.notices);
  return (
    <AboveDialogs>
      {/* The settings are outside the inn and its styles. */}
      <div className="inn boxless">
        <div className="inn-notices" role="status">
          {notices.map(({ id, icon, text, values, effects }) => (
            <p key={id}>
              {icon && <Pixels name={icon} />}
              {text && say(text, values)}
              {effects && <Gains effects={effects} />}
            </p>
          ))}
        </div>
      </div>
    </AboveDialogs>
  );
}
