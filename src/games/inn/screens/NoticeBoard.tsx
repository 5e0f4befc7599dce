import type { ReactElement } from 'react';
import { useNotices } from './notices';
import { Pixels } from './parts';
import { useSay } from './text';

export function NoticeBoard(): ReactElement {
  const say = useSay();
  const notices = useNotices((state) => state.notices);
  return (
    <div className="inn-notices" role="status">
      {notices.map(({ id, icon, text, values }) => (
        <p key={id}>
          <Pixels name={icon} />
          {say(text, values)}
        </p>
      ))}
    </div>
  );
}
