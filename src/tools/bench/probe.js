// Runs in a benchmarked page before its own code. It is plain JavaScript because it is injected as text.

// Every frame is told that 1/60 s has passed, so each holds one tick however slowly a machine rasterises.
const nativeFrame = requestAnimationFrame.bind(window);
const probe = { frames: 0, drawCalls: 0, app: null, eachFrame: null };
let lastRealTime = -1;
window.requestAnimationFrame = (callback) =>
  nativeFrame((realTime) => {
    if (realTime !== lastRealTime) {
      lastRealTime = realTime;
      probe.frames++;
      probe.eachFrame?.();
    }
    callback(1e6 + (probe.frames * 1000) / 60);
  });

for (const name of ['drawElements', 'drawArrays', 'drawElementsInstanced', 'drawArraysInstanced']) {
  const draw = WebGL2RenderingContext.prototype[name];
  WebGL2RenderingContext.prototype[name] = function (...values) {
    probe.drawCalls++;
    draw.apply(this, values);
  };
}

// Pixi calls this hook for its browser extension.
window.__PIXI_APP_INIT__ = (app) => {
  probe.app = app;
  // Rasterising is left out: in software it would compete with the page for the processor.
  app.renderer.gl.enable(app.renderer.gl.RASTERIZER_DISCARD);
};

const spritesIn = (node) =>
  node.quads ??
  node.particleChildren?.length ??
  node.children.reduce((sum, child) => sum + spritesIn(child), node.renderPipeId === 'sprite' ? 1 : 0);

window.probe = {
  everyFrame: (work) => (probe.eachFrame = work),
  textureBytes: () =>
    probe.app.renderer.texture.managedTextures.reduce(
      (sum, source) => sum + (source ? source.pixelWidth * source.pixelHeight * 4 : 0),
      0,
    ),
  /** Waits for `count` frames. Resolves with the most draw calls in one, and the mean number of sprites if asked. */
  frames: (count, countSprites) =>
    new Promise((resolve) => {
      const seen = { drawCalls: 0, sprites: 0 };
      let left = count;
      probe.drawCalls = 0;
      const look = () => {
        seen.drawCalls = Math.max(seen.drawCalls, probe.drawCalls);
        probe.drawCalls = 0;
        if (countSprites) seen.sprites += spritesIn(probe.app.stage) / count;
        if (--left > 0) nativeFrame(look);
        else resolve(seen);
      };
      nativeFrame(look);
    }),
};
