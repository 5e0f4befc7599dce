import { clsx } from 'clsx';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { Modal } from './Modal';
import { useMenu, type MenuOptions } from './useMenu';

interface MenuProps extends MenuOptions {
  label: string;
  className?: string;
  role?: 'dialog' | 'region';
  children: ReactNode;
}

/** A group of controls that keys and a pad can drive. It hides while a later menu is open. */
export function Menu({ label, className, role = 'dialog', children, ...options }: MenuProps): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const covered = useMenu(ref, options);
  const menu = { ref, className: clsx('menu', className), inert: covered, children };
  if (role === 'region') return <div role="region" aria-label={label} {...menu} />;
  return (
    <Modal label={label} covered={covered}>
      <div {...menu} />
    </Modal>
  );
}

interface PanelProps extends MenuOptions {
  title: string;
  width: number;
  footer?: ReactNode;
  children: ReactNode;
}

/** A paper menu in a wooden frame, over a dimmed street. */
export function Panel({ title, width, footer, children, ...options }: PanelProps): ReactElement {
  return (
    <Menu label={title} className="veil" {...options}>
      <div className="panel" style={{ width }}>
        <h2 className="signboard">{title}</h2>
        <div className="panel-body">{children}</div>
        {footer && <div className="panel-footer">{footer}</div>}
      </div>
    </Menu>
  );
}
