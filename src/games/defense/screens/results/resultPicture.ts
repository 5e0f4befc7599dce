import type { Language } from '../../../../platform/settings';
import { pictureUrl } from '../../pictures';
import type { SavedRun } from '../../saveSection';
import type { Text } from '../text';
import { ownedIn } from '../UpgradeList';
import { assistsLine, headlineFigures, summaryOf } from './summary';

const SIZE = { width: 1200, height: 630 };
const BOARD = { left: 560, top: 40, width: 600, height: 550, middle: 860 };
const ROUND = "'Market Round', sans-serif";

async function load(name: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: pictureUrl(name) });
  await image.decode();
  return image;
}

/** A PNG of a run's result, the size of a link preview. */
export async function resultPicture(
  run: SavedRun,
  stallName: string,
  language: Language,
  t: Text,
): Promise<Blob> {
  const { title, setup, portrait, sawDawn } = summaryOf(run.score, t);
  const taken = ownedIn(run.score.upgrades);
  const [backdrop, logo, vendor, ...upgrades] = await Promise.all([
    load(sawDawn ? 'dawn' : 'backdrop'),
    load(language === 'en' ? 'logo-en' : 'logo-zh'),
    load(portrait),
    ...taken.map((id) => load(`upgrade-${id}`)),
  ]);
  const canvas = new OffscreenCanvas(SIZE.width, SIZE.height);
  const pen = canvas.getContext('2d')!;
  const write = (
    text: string,
    x: number,
    y: number,
    size: number,
    colour: string,
    width = BOARD.width - 60,
  ): void => {
    pen.font = `bold ${size}px ${ROUND}`;
    pen.fillStyle = colour;
    pen.fillText(text, x, y, width);
  };

  const wide = (675 * backdrop.width) / backdrop.height;
  pen.drawImage(backdrop, (SIZE.width - wide) * 0.75, -20, wide, 675);
  pen.fillStyle = sawDawn ? '#1a0d2422' : '#1a0d2488';
  pen.fillRect(0, 0, SIZE.width, SIZE.height);
  pen.drawImage(logo, 20, 10, 520, 220);
  pen.drawImage(vendor, 70, 210, 420, 420);

  pen.roundRect(BOARD.left, BOARD.top, BOARD.width, BOARD.height, 28);
  for (const [colour, width] of [
    ['#1a0d24', 28],
    ['#d62d33', 18],
    ['#1a0d24', 5],
  ] as const) {
    Object.assign(pen, { strokeStyle: colour, lineWidth: width }).stroke();
  }
  pen.fillStyle = '#fff3d6';
  pen.fill();

  pen.textAlign = 'center';
  write(stallName, BOARD.middle, 98, 34, '#1a0d24');
  headlineFigures(run.score, t).forEach(([label, value], index) => {
    const isScore = index === 0;
    const x = isScore ? BOARD.middle : BOARD.middle + (index - 2) * 190;
    write(value, x, isScore ? 235 : 365, isScore ? 150 : 54, '#a81d3c', isScore ? 400 : 180);
    write(label, x, isScore ? 282 : 400, isScore ? 32 : 22, '#6b3a24', isScore ? 400 : 180);
  });
  const step = Math.min(100, (BOARD.width - 40) / taken.length);
  upgrades.forEach((image, index) => {
    const x = BOARD.middle + (index - (taken.length - 1) / 2) * step;
    pen.drawImage(image, x - step / 2, 500 - step * 0.75, step, step * 0.75);
    write(`×${run.score.upgrades[taken[index]!]}`, x, 522, 20, '#1a0d24');
  });
  const notes = [title, setup, t('pause.seed', { seed: run.seed }), assistsLine(run.assists, t)];
  write(notes.filter(Boolean).join(' · '), BOARD.middle, 566, 22, '#6b3a24');
  return canvas.convertToBlob();
}
