/** Real touches, any number at once. Each finger is known by a number. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const down = new Map();
  const send = (type, touchPoints = [...down.values()]) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const fingers = {
    session,
    async land(id, { x, y }) {
      down.set(id, { id, x, y });
      await send('touchStart');
    },
    /** Resolves once the page has heard it, since moves wait for a frame. */
    async slide(id, by) {
      const { x, y } = down.get(id);
      down.set(id, { id, x: x + (by.x ?? 0), y: y + (by.y ?? 0) });
      await send('touchMove');
      await page.evaluate(() => new Promise(requestAnimationFrame));
    },
    async lift(id) {
      const finger = down.get(id);
      down.delete(id);
      await send('touchEnd', [finger]);
    },
    async tap(id, locator) {
      const { x, y, width, height } = await locator.boundingBox();
      await fingers.land(id, { x: x + width / 2, y: y + height / 2 });
      await fingers.lift(id);
    },
  };
  return fingers;
}
