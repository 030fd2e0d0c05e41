// Carries out the commands of graphics.py on 2D canvases.

import { pictureOf } from "./svg.js";

/** Each image's drawing context, by the number that Python knows it by. */
export const images = new Map();

const BLENDS = { multiply: "multiply", add: "lighter" };
const GLOW_STEPS = 16;
/** Chromium keeps 1.6 kB for each word that a context has measured, so it is replaced after these. */
const WORDS_A_RULER = 500;

const source = (number) => images.get(number).canvas;
let ruler = null;
let wordsMeasured = 0;

export function measureText(text, font) {
  if (wordsMeasured++ % WORDS_A_RULER === 0) ruler = newContext(1, 1);
  if (ruler.lastFont !== font) ruler.font = ruler.lastFont = font;
  return ruler.measureText(text).width;
}

export function heldBytes() {
  return [...images.values()].reduce((sum, { canvas }) => sum + 4 * canvas.width * canvas.height, 0);
}

/** A canvas with no pixels cannot be drawn, so it gets one. */
function newContext(width, height) {
  return new OffscreenCanvas(Math.max(1, width), Math.max(1, height)).getContext("2d");
}

/** Safari has a small budget for canvases, and would wait for its collector. */
function discard(context) {
  context.canvas.width = context.canvas.height = 0;
}

function cover(context, style, operation = "source-over") {
  context.globalCompositeOperation = operation;
  context.fillStyle = style;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.globalCompositeOperation = "source-over";
}

function keepOnlyUnder(context, mask) {
  context.globalCompositeOperation = "destination-in";
  context.drawImage(mask, 0, 0);
  context.globalCompositeOperation = "source-over";
}

/** Blend colours and leave the alpha alone, which no mode of a canvas does. */
function recolor(context, style, operation) {
  if (context.opaque) return cover(context, style, operation);
  const original = newContext(context.canvas.width, context.canvas.height);
  original.drawImage(context.canvas, 0, 0);
  // Drawn over itself, a soft edge or a shadow turns solid and keeps its colour.
  for (let pass = 0; pass < 5; pass++) context.drawImage(context.canvas, 0, 0);
  cover(context, style, operation);
  keepOnlyUnder(context, original.canvas);
  discard(original);
}

/** A `width` of 0 fills the shape. Any other is a rim, which lies inside its edge. */
function paint(context, color, width, trace) {
  context.beginPath();
  trace(width / 2);
  context.fillStyle = context.strokeStyle = color;
  context.lineWidth = width;
  if (width) context.stroke();
  else context.fill();
}

function traceCorners(context, corners, offset) {
  for (const [x, y] of corners) context.lineTo(x + offset, y + offset);
  context.closePath();
}

/** The first half, the middle pixel and the last half: where each is, and where it goes. */
function slices(from, to) {
  const half = Math.floor(Math.min(from, to) / 2);
  return [
    [0, half, 0, half],
    [Math.floor(from / 2), 1, half, to - 2 * half],
    [from - half, half, to - half, half],
  ];
}

/** Each paints a new, clear image. */
const makers = {
  plain(context, color) {
    if (color.slice(7) !== "00") cover(context, color);
  },
  opaque(context) {
    cover(context, "black");
    context.opaque = true;
  },
  grays(context, levels) {
    const pixels = context.createImageData(context.canvas.width, context.canvas.height);
    pixels.data.fill(255);
    levels.forEach((level, place) => pixels.data.fill(level, 4 * place, 4 * place + 3));
    context.putImageData(pixels, 0, 0);
  },
  svg(context, svg) {
    const picture = pictureOf(svg);
    if (picture) context.drawImage(picture, 0, 0, context.canvas.width, context.canvas.height);
  },
  text(context, text, font, color, baseline, rightToLeft) {
    // A context that has drawn text holds 30 kB from then on, and a thousand words are kept.
    const draft = newContext(context.canvas.width, context.canvas.height);
    const direction = rightToLeft ? "rtl" : "ltr";
    Object.assign(draft, { font, direction, fillStyle: color, textAlign: "left" });
    draft.fillText(text, 0, baseline);
    context.drawImage(draft.canvas, 0, 0);
    discard(draft);
  },
  roundedBox(context, color, radius, rim) {
    const { width, height } = context.canvas;
    paint(context, color, Math.min(rim, width / 2, height / 2), (inset) => {
      const corner = Math.max(0, radius - inset);
      context.roundRect(inset, inset, width - 2 * inset, height - 2 * inset, corner);
    });
  },
  ellipse(context, color, rim) {
    const [x, y] = [context.canvas.width / 2, context.canvas.height / 2];
    paint(context, color, Math.min(rim, x, y), (inset) =>
      context.ellipse(x, y, x - inset, y - inset, 0, 0, 2 * Math.PI),
    );
  },
  shape(context, color, corners) {
    paint(context, color, 0, () => traceCorners(context, corners, 0));
  },
  glow(context, color) {
    const radius = context.canvas.width / 2;
    const light = context.createRadialGradient(radius, radius, 0, radius, radius, radius);
    for (let step = 0; step <= GLOW_STEPS; step++) {
      const alpha = Math.round(255 * (1 - step / GLOW_STEPS) ** 1.8);
      light.addColorStop(step / GLOW_STEPS, color + alpha.toString(16).padStart(2, "0"));
    }
    cover(context, light);
  },
  copy(context, image, x, y) {
    context.drawImage(source(image), -x, -y);
    context.opaque = images.get(image).opaque;
  },
  transformed(context, image, angle, across, down) {
    const picture = source(image);
    context.translate(context.canvas.width / 2, context.canvas.height / 2);
    context.rotate(angle);
    context.scale(across, down);
    context.drawImage(picture, -picture.width / 2, -picture.height / 2);
    context.resetTransform();
  },
  scaled(context, image) {
    context.imageSmoothingQuality = "medium";
    context.drawImage(source(image), 0, 0, context.canvas.width, context.canvas.height);
  },
  stretched(context, image) {
    const picture = source(image);
    context.imageSmoothingEnabled = false;
    for (const [x, width, toX, toWidth] of slices(picture.width, context.canvas.width)) {
      for (const [y, height, toY, toHeight] of slices(picture.height, context.canvas.height)) {
        context.drawImage(picture, x, y, width, height, toX, toY, toWidth, toHeight);
      }
    }
  },
  grayed(context, image) {
    context.drawImage(source(image), 0, 0);
    recolor(context, "gray", "saturation");
  },
  silhouette(context, image, color, places) {
    for (const [x, y] of places) context.drawImage(source(image), x, y);
    cover(context, color, "source-in");
  },
  masked(context, image, mask) {
    context.drawImage(source(image), 0, 0);
    keepOnlyUnder(context, source(mask));
  },
};

export const commands = {
  make(number, width, height, maker, ...values) {
    images.set(number, newContext(width, height));
    makers[maker](images.get(number), ...values);
  },
  free(number) {
    discard(images.get(number));
    images.delete(number);
  },
  draw(target, image, [x, y], alpha) {
    const context = images.get(target);
    if (alpha < 1) context.globalAlpha = alpha;
    context.drawImage(source(image), x, y);
    if (alpha < 1) context.globalAlpha = 1;
  },
  fill(target, color, area) {
    const context = images.get(target);
    if (color.length > "#rrggbb".length) context.clearRect(...area);
    context.fillStyle = color;
    context.fillRect(...area);
  },
  polygon(target, color, corners) {
    // Its corners name pixels, and the edge takes in those pixels whole.
    const context = images.get(target);
    paint(context, color, 0, () => traceCorners(context, corners, 0.5));
    Object.assign(context, { lineWidth: 1, lineJoin: "round" }).stroke();
  },
  circle(target, color, [x, y], radius, rim) {
    const context = images.get(target);
    paint(context, color, Math.min(rim, radius), (inset) =>
      context.arc(x, y, radius - inset, 0, 2 * Math.PI),
    );
  },
  tile(target, image, blend) {
    const context = images.get(target);
    const pattern = context.createPattern(source(image), "repeat");
    if (blend) recolor(context, pattern, BLENDS[blend]);
    else cover(context, pattern);
  },
  blend(target, color, blend) {
    recolor(images.get(target), color, BLENDS[blend]);
  },
  clip(target, area) {
    // A clip can only shrink, so the last one is undone first.
    const context = images.get(target);
    context.restore();
    context.save();
    context.beginPath();
    context.rect(...area);
    context.clip();
  },
};
