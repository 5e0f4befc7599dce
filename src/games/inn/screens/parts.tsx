import { clsx } from 'clsx';
import type { ComponentProps, CSSProperties, ReactElement, ReactNode } from 'react';
import { CarefulButton, type Button } from '../../../ui/Button';
import type { WorkerId } from '../content/ids';
import { HOUSE } from '../content/text/house';
import { LOSSES } from '../content/text/panels';
import { REFUSALS } from '../content/text/refusals';
import { lossFrom } from '../rules/losses';
import { clampPercent } from '../rules/numbers';
import { refusalOf, type Command } from '../rules/reducer';
import { lookOf } from '../scene/figures';
import { frameOf } from '../sheets';
import { keeper, useShown } from '../store';
import { notify } from './notices';
import { figure, useSay } from './text';
import { lossText } from './warnings';

interface PixelsProps {
  name: string;
  zoom?: number;
  /** The part to show. */
  crop?: readonly [x: number, y: number, width: number, height: number];
  /** Without one, it is decoration. */
  label?: string;
  className?: string;
}

/** A sprite of the inn's sheets, outside the canvas. */
export function Pixels({ name, zoom = 2, crop, label, className }: PixelsProps): ReactElement {
  const frame = frameOf(name);
  const [x, y, width, height] = crop ?? [0, 0, frame.width, frame.height];
  const background = `url(${frame.url}) ${-frame.x - x}px ${-frame.y - y}px`;
  return (
    <span
      className={clsx('inn-pixels', className)}
      {...(label && { role: 'img', 'aria-label': label, title: label })}
    >
      <i style={{ width, height, zoom, background }} />
    </span>
  );
}

/** A sprite with its anchor at a point of its parent, in art pixels. */
export function Placed({
  name,
  x = 0,
  y = 0,
  zoom,
}: {
  name: string;
  x?: number;
  y?: number;
  zoom: number;
}): ReactElement {
  const { anchorX, anchorY } = frameOf(name);
  return (
    <span
      className="inn-placed"
      style={{ left: Math.round(x - anchorX) * zoom, top: Math.round(y - anchorY) * zoom }}
    >
      <Pixels name={name} zoom={zoom} />
    </span>
  );
}

export function Face({ who, zoom = 1, look }: { who: WorkerId; zoom?: number; look?: string }): ReactElement {
  const own = useShown(({ inn }) => (inn ? lookOf(inn, who) : who));
  return (
    <Pixels
      className="inn-face"
      name={`portrait/${look ?? own}/normal`}
      crop={[28, 24, 72, 72]}
      zoom={zoom}
    />
  );
}

export function Gold({ amount }: { amount: number }): ReactElement {
  const say = useSay();
  return (
    <span className="inn-gold">
      <Pixels name="icon/gold" zoom={1.5} label={say(HOUSE.gold)} />
      {figure(amount)}
    </span>
  );
}

/** Sends a command, or says why it cannot be done. Returns whether it was sent. */
export function attempt(command: Command): boolean {
  const refusal = keeper.inn && refusalOf(keeper.inn, command);
  if (refusal) notify({ text: REFUSALS[refusal], icon: 'icon/cross' });
  else keeper.send(command);
  return !refusal;
}

interface ActProps extends ComponentProps<typeof Button> {
  command: Command;
  price?: number;
  onDone?: () => void;
}

/**
 * A button that gives a command. While that would be refused it looks off, but can be pressed for the reason.
 * If something would be lost, the first press says what, and asks.
 */
export function Act({ command, price, onDone, className, children, ...rest }: ActProps): ReactElement {
  const say = useSay();
  const refusal = useShown(({ inn }) => inn && refusalOf(inn, command));
  const off = refusal !== null && !rest['aria-pressed'];
  const warning = useShown(({ inn }) => {
    const loss = inn && !refusal && lossFrom(inn, command);
    return loss ? lossText(say, loss) : undefined;
  });
  return (
    <CarefulButton
      look="small"
      className={clsx('small', className)}
      question={warning && say(LOSSES.sure)}
      aria-disabled={off}
      title={off ? say(REFUSALS[refusal]) : warning}
      onClickCapture={({ currentTarget }) => {
        if (warning && !currentTarget.dataset.asking)
          notify({ text: LOSSES.again, values: { loss: warning }, icon: 'mood/alert' });
      }}
      onClick={() => (off || !refusal) && attempt(command) && onDone?.()}
      {...rest}
    >
      {children}
      {price !== undefined && <Gold amount={price} />}
    </CarefulButton>
  );
}

interface BarProps {
  label: string;
  value: number;
  most?: number;
  tone?: 'good' | 'warm' | 'bad' | 'cool';
}

export function Bar({ label, value, most = 100, tone = 'good' }: BarProps): ReactElement {
  const style = { '--filled': `${clampPercent((100 * value) / most)}%` } as CSSProperties;
  return (
    <span className={clsx('inn-bar', tone)} style={style}>
      <meter aria-label={label} value={Math.round(value)} max={most} />
    </span>
  );
}

export function Gauge({ icon, note, ...bar }: BarProps & { icon: string; note?: ReactNode }): ReactElement {
  return (
    <div className="inn-gauge">
      <Pixels name={icon} />
      <span>{bar.label}</span>
      <Bar {...bar} />
      <b>{figure(Math.floor(bar.value)) + (bar.most && bar.most !== 100 ? `/${bar.most}` : '')}</b>
      {note && <small>{note}</small>}
    </div>
  );
}

interface StepperProps {
  what: string;
  step: (by: 1 | -1) => Command;
  children: ReactNode;
}

export function Stepper({ what, step, children }: StepperProps): ReactElement {
  const say = useSay();
  return (
    <span className="inn-stepper">
      <Act repeats command={step(-1)} aria-label={say(HOUSE.less, { what })}>
        −
      </Act>
      <b>{children}</b>
      <Act repeats command={step(1)} aria-label={say(HOUSE.more, { what })}>
        +
      </Act>
    </span>
  );
}

interface EntryProps {
  picture: ReactNode;
  name: string;
  aside?: ReactNode;
  actions?: ReactNode;
  className?: string;
  children?: ReactNode;
}

/** One row of a list: a picture, a name with details under it, and what can be done. */
export function Entry({ picture, name, aside, actions, className, children }: EntryProps): ReactElement {
  return (
    <li className={clsx('inn-entry', className)} aria-label={name}>
      {picture}
      <div className="inn-entry-text">
        <p>
          <b>{name}</b> {aside && <small>{aside}</small>}
        </p>
        {children}
      </div>
      {actions && <div className="inn-actions">{actions}</div>}
    </li>
  );
}
