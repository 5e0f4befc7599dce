// Injected as text. Once `shutter.stop()` is called, the page draws a frame only when told how much time passed.

const nativeFrame = requestAnimationFrame.bind(window);
let waiting = null;
let time = 0;

window.requestAnimationFrame = (callback) =>
  waiting ? waiting.push(callback) : nativeFrame((now) => callback((time = now)));

window.shutter = {
  stop: () => {
    waiting = [];
    return new Promise((resolve) => nativeFrame(() => nativeFrame(resolve)));
  },
  advance: (milliseconds) => {
    time += milliseconds;
    for (const callback of waiting.splice(0)) callback(time);
  },
};
