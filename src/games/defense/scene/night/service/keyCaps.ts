import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import { ORDERS, type Order } from '../../../content/night/service';
import { usePlayfield } from '../../../playfieldStore';
import { addPage, refreshPage, type Cut } from '../../atlas';

/** Keys can be remapped to anything, so their caps are drawn as the game runs. */
const CELL = { width: 256, height: 96 };
const CAP = { height: 80, padding: 16, border: 7, corner: 20 };
const DENSITY = 1.4;

let page: { source: CanvasSource; cuts: Cut[] } | undefined;
let drawn: readonly string[] | undefined;

function openPage(): NonNullable<typeof page> {
  const source = new CanvasSource({ width: CELL.width, height: CELL.height * ORDERS.length });
  const cells = ORDERS.map(
    (_, row) => new Texture({ source, frame: new Rectangle(0, row * CELL.height, CELL.width, CELL.height) }),
  );
  return { source, cuts: addPage(source, cells, DENSITY) };
}

function drawCaps({ context2D: pen }: CanvasSource, names: readonly string[]): void {
  pen.reset();
  pen.font = `bold 62px ${getComputedStyle(document.body).fontFamily}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.lineWidth = CAP.border;
  pen.strokeStyle = '#1a0d24';
  names.forEach((name, row) => {
    if (!name) return;
    const room = CELL.width - 2 * (CAP.padding + CAP.border);
    const width = Math.max(CAP.height, Math.min(room, pen.measureText(name).width) + 2 * CAP.padding);
    const [x, y] = [CELL.width / 2, (row + 0.5) * CELL.height];
    pen.beginPath();
    pen.roundRect(x - width / 2, y - CAP.height / 2, width, CAP.height, CAP.corner);
    pen.fillStyle = '#d92b2b';
    pen.fill();
    pen.stroke();
    pen.fillStyle = '#fff';
    pen.fillText(name, x, y + 3, room);
  });
}

/** The key or button that cooks this dish. By touch it is blank. */
export function keyCapOf(order: Order): Cut {
  const { orderKeys } = usePlayfield.getState();
  page ??= openPage();
  if (drawn !== orderKeys) {
    drawn = orderKeys;
    drawCaps(page.source, orderKeys);
    refreshPage(page.source);
  }
  return page.cuts[ORDERS.indexOf(order)]!;
}
