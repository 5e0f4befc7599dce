import { create } from 'zustand';

interface DeviceState {
  /** What the player touched last, so that hints can name its buttons. */
  device: 'keyboard' | 'pad' | 'mouse' | 'touch';
  /** What is printed on each physical key, as far as the browser has told us. */
  keyCaps: Readonly<Record<string, string>>;
}

export const useDevice = create<DeviceState>(() => ({ device: 'keyboard', keyCaps: {} }));

export function noteDevice(device: DeviceState['device']): void {
  if (useDevice.getState().device !== device) useDevice.setState({ device });
}

/** Input methods report "Process" or a Zhuyin symbol, and digit keys go by their digit on every layout. */
export function noteKeyCap(code: string, key: string): void {
  const cap = key.toUpperCase();
  const { keyCaps } = useDevice.getState();
  if (/^[!-~¡-ÿ]$/.test(cap) && !/^(Digit|Numpad)/.test(code) && keyCaps[code] !== cap) {
    useDevice.setState({ keyCaps: { ...keyCaps, [code]: cap } });
  }
}

const US_CAPS: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  ShiftLeft: 'L Shift',
  ShiftRight: 'R Shift',
  // Shortened, so that five of them fit side by side.
  NumpadAdd: 'Num +',
  NumpadSubtract: 'Num -',
  NumpadMultiply: 'Num *',
  NumpadDivide: 'Num /',
  NumpadDecimal: 'Num .',
  Backspace: 'Bksp',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  PrintScreen: 'PrtSc',
  ScrollLock: 'ScrLk',
  AudioVolumeUp: 'Vol +',
  AudioVolumeDown: 'Vol -',
  AudioVolumeMute: 'Mute',
};

export function keyCapOf(code: string, keyCaps: DeviceState['keyCaps']): string {
  return keyCaps[code] ?? US_CAPS[code] ?? code.replace(/^(Key|Digit)/, '').replace(/^Numpad/, 'Num ');
}
