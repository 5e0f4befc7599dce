// Runs in a benchmarked page before its own code. It is plain JavaScript because it is injected as text.

// Every frame is told that 1/60 s has passed, so each holds one tick however slowly a machine rasterises.
const nativeFrame = requestAnimationFrame.bind(window);
const probe = { frames: 0, app: null, eachFrame: null, watch: null, cues: [], held: [], decoded: [] };
const counts = { drawCalls: 0, sounds: 0, saves: 0 };
let lastRealTime = -1;
window.requestAnimationFrame = (callback) =>
  nativeFrame((realTime) => {
    if (realTime !== lastRealTime) {
      lastRealTime = realTime;
      probe.frames++;
      probe.watch?.();
      probe.eachFrame?.();
    }
    callback(1e6 + (probe.frames * 1000) / 60);
  });

function count(prototype, method, what) {
  const real = prototype[method];
  prototype[method] = function (...values) {
    counts[what]++;
    return real.apply(this, values);
  };
}
for (const name of ['drawElements', 'drawArrays', 'drawElementsInstanced', 'drawArraysInstanced'])
  count(WebGL2RenderingContext.prototype, name, 'drawCalls');
count(AudioBufferSourceNode.prototype, 'start', 'sounds');
count(IDBDatabase.prototype, 'transaction', 'saves');

// oxlint-disable-next-line typescript/unbound-method -- it is called with its context below
const { decodeAudioData } = BaseAudioContext.prototype;
BaseAudioContext.prototype.decodeAudioData = async function (bytes) {
  const buffer = await decodeAudioData.call(this, bytes);
  probe.decoded.push(new WeakRef(buffer));
  return buffer;
};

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

/** Counting sprites has a cost of its own, so it is done in one frame of so many. */
const SPRITES_EVERY = 20;
let seen = null;

/** Marks `total` frames for the trace, and one more to close the last. */
const watch = (total, before) =>
  new Promise((resolve, reject) => {
    const fail = ({ error }) => reject(error);
    addEventListener('error', fail, { once: true });
    const sprites = [];
    let [frame, drawCalls] = [0, 0];
    probe.watch = () => {
      console.timeStamp('frame');
      if (frame === 0) Object.assign(counts, { drawCalls: 0, sounds: 0, saves: 0 });
      drawCalls = Math.max(drawCalls, counts.drawCalls);
      counts.drawCalls = 0;
      if (frame % SPRITES_EVERY === 0) sprites.push(spritesIn(probe.app.stage));
      before?.(frame);
      if (frame++ < total) return;
      probe.watch = null;
      removeEventListener('error', fail);
      seen = {
        ...counts,
        drawCalls,
        sprites: Math.round(sprites.reduce((sum, each) => sum + each) / sprites.length),
      };
      resolve();
    };
  });

const send = (type, code) =>
  document.activeElement.dispatchEvent(
    new KeyboardEvent(type, { code, key: code, bubbles: true, cancelable: true }),
  );
const tap = (code) => ['keydown', 'keyup'].forEach((type) => send(type, code));

function act({ resumes, answer, held = probe.held, tapped }) {
  if (resumes) tap('Escape');
  if (answer) window.nightMarket.choose(answer);
  for (const code of probe.held) if (!held.includes(code)) send('keyup', code);
  for (const code of held) if (!probe.held.includes(code)) send('keydown', code);
  probe.held = held;
  if (tapped) tap(tapped);
}

window.probe = {
  everyFrame: (work) => (probe.eachFrame = work),
  frames: watch,
  cue: (cues) => void (probe.cues = cues),
  /** Acts out a cue before each frame, and then holds the game. */
  perform: () =>
    watch(probe.cues.length, (frame) => {
      const cue = probe.cues[frame];
      if (frame === 0 || !cue) window.nightMarket.hold(!cue);
      if (cue) act(cue);
    }),
  seen: () => seen,
  textureBytes: () =>
    probe.app.renderer.texture.managedTextures.reduce(
      (sum, source) => sum + (source ? source.pixelWidth * source.pixelHeight * 4 : 0),
      0,
    ),
  /** What is still held after a garbage collection. */
  soundBytes: () =>
    probe.decoded
      .map((weak) => weak.deref())
      .reduce((sum, buffer) => sum + (buffer ? 4 * buffer.length * buffer.numberOfChannels : 0), 0),
};
