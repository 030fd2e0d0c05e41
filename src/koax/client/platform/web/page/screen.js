// The canvas that the player sees: its size, its frames, the cursor and full screen.

import { images } from "./graphics.js";
import { inkOf } from "./svg.js";

/** Beyond this the picture is scaled up, unless the player asks for full resolution. */
const MOST_PIXELS = 2560 * 1440;

export const canvas = document.getElementById("screen");
export const screenSize = { width: 1, height: 1 };
images.set(0, Object.assign(canvas.getContext("2d", { alpha: false }), { opaque: true }));

let mostPixels = MOST_PIXELS;

function measure() {
  const { width, height } = canvas.getBoundingClientRect();
  const density = Math.min(devicePixelRatio, Math.sqrt(mostPixels / (width * height)));
  screenSize.width = Math.max(1, Math.round(width * density));
  screenSize.height = Math.max(1, Math.round(height * density));
}
addEventListener("resize", measure);
measure();

// A hidden page gets no animation frames, and its timers fire once a second at best. An online
// game must go on, so it is then paced by a worker, whose timers are left alone.
const ticker = new Worker(new URL("ticker.js", import.meta.url));
const pace = () => ticker.postMessage(document.hidden);
document.addEventListener("visibilitychange", pace);
pace();

/** Resolves to the time in milliseconds. */
export function nextFrame() {
  return new Promise((resolve) => {
    const request = requestAnimationFrame(resolve);
    ticker.onmessage = () => {
      cancelAnimationFrame(request);
      resolve(performance.now());
    };
  });
}

let fullScreenIsDue = false;

/** A browser allows it only just after a press, so a saved setting waits for the first. */
async function enterFullScreen() {
  if (!fullScreenIsDue) return;
  try {
    await document.documentElement.requestFullscreen?.();
    fullScreenIsDue = false;
  } catch {
    // The next press tries again.
  }
}
addEventListener("pointerup", enterFullScreen);
addEventListener("keydown", enterFullScreen);

function readable(number) {
  const source = images.get(number).canvas;
  const { width, height } = source;
  const copy = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  copy.drawImage(source, 0, 0);
  return copy;
}

export const commands = {
  resizeScreen(width, height) {
    Object.assign(canvas, { width, height });
  },
  setFullResolution(wanted) {
    mostPixels = wanted ? Infinity : MOST_PIXELS;
    measure();
  },
  setFullScreen(wanted) {
    fullScreenIsDue = wanted;
    if (wanted) enterFullScreen();
    else if (document.fullscreenElement) document.exitFullscreen();
  },
  setIcon(number) {
    document.getElementById("icon").href = readable(number).canvas.toDataURL();
  },
  setCursor(number) {
    const arrow = readable(number);
    const [x, y] = inkOf(arrow, 128);
    canvas.style.cursor = `url(${arrow.canvas.toDataURL()}) ${x} ${y}, default`;
  },
};
