// Loads SVG for drawing, and measures it.
//
// A picture may come from a mod, so it never joins the page. It is parsed into a document of its
// own and drawn as an image, and neither of those runs scripts or fetches anything.

/** Each is a whole document to the browser, of about half a megabyte. */
const PICTURES_KEPT = 32;
const NAMESPACE = "http://www.w3.org/2000/svg";
/** How much of a picture is looked at to find its ink, against `use` that multiplies itself. */
const MOST_ELEMENTS = 20_000;

/** By their source, the least recently used first. Null for one that would not load. */
const pictures = new Map();

export const pictureOf = (svg) => pictures.get(svg);

/** Call `use` once `pictureOf` has all of these. */
export async function withPictures(sources, use) {
  await Promise.all([...new Set(sources)].map(load));
  use();
  for (const svg of pictures.keys()) {
    if (pictures.size <= PICTURES_KEPT) break;
    pictures.delete(svg);
  }
}

async function load(svg) {
  let picture = pictures.get(svg);
  pictures.delete(svg);
  picture ??= await new Promise((resolve) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => resolve(null);
    image.src = `data:image/svg+xml,${encodeURIComponent(withSize(svg))}`;
  });
  pictures.set(svg, picture);
}

/** Some browsers draw an image only if it states its size, and scale it only by its view box. */
function withSize(svg) {
  const root = parse(svg);
  const [width, height] = sizeOf(root);
  root.setAttribute("viewBox", viewBoxOf(root).join(" "));
  root.setAttribute("width", width);
  root.setAttribute("height", height);
  return new XMLSerializer().serializeToString(root);
}

function parse(svg) {
  const parser = new DOMParser();
  const root = parser.parseFromString(svg, "image/svg+xml").documentElement;
  if (root.namespaceURI) return root;
  // The desktop draws a picture that names no namespace.
  const named = svg.replace("<svg", `<svg xmlns="${NAMESPACE}"`);
  return parser.parseFromString(named, "image/svg+xml").documentElement;
}

function statedSize(root) {
  const lengths = ["width", "height"].map((name) => root.getAttribute(name) ?? "%");
  return lengths.some((each) => each.endsWith("%")) ? null : lengths.map(parseFloat);
}

function viewBoxOf(root) {
  const box = root.getAttribute("viewBox")?.trim().split(/[\s,]+/).map(Number);
  return box?.length === 4 ? box : [0, 0, ...(statedSize(root) ?? [100, 100])];
}

const sizeOf = (root) => statedSize(root) ?? viewBoxOf(root).slice(2);

export function measureSvg(svg) {
  const root = parse(svg);
  const size = sizeOf(root);
  const isPicture = root instanceof SVGSVGElement && !root.querySelector("parsererror");
  const hasArea = size.every((length) => Number.isFinite(length) && length > 0);
  return JSON.stringify(isPicture && hasArea ? size : null);
}

/**
 * The bounds of what a picture covers, which a puppet needs in the frame that asks for them.
 * An image would load too late, so its shapes are traced here, without their colours.
 */
export function inkOfSvg(svg, width, height, leastAlpha) {
  const root = parse(svg);
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  const [left, top, across, down] = viewBoxOf(root);
  const scale = Math.min(width / across, height / down);
  context.translate(width / 2, height / 2);
  context.scale(scale, scale);
  context.translate(-left - across / 2, -top - down / 2);
  context.lineCap = context.lineJoin = "round";
  trace(context, root, { filled: true, stroked: false }, { left: MOST_ELEMENTS, depth: 0 });
  return JSON.stringify(inkOf(context, leastAlpha));
}

function trace(context, element, inherited, budget) {
  if (budget.left-- <= 0 || budget.depth > 100) return;
  const property = (name) => element.style?.getPropertyValue(name) || element.getAttribute(name);
  const paints = (name, otherwise) => (property(name) ? property(name) !== "none" : otherwise);
  const pen = { filled: paints("fill", inherited.filled), stroked: paints("stroke", inherited.stroked) };
  context.save();
  const matrix = element.transform?.baseVal.consolidate()?.matrix;
  if (matrix) context.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
  context.lineWidth = parseFloat(property("stroke-width")); // It ignores NaN, and so inherits.
  context.globalAlpha *= Number(property("opacity") ?? 1);
  const clip = linked(element, property("clip-path"));
  if (clip) context.clip(outlineOfAll(clip));
  const outline = outlineOf(element);
  if (outline && pen.filled) context.fill(outline);
  if (outline && pen.stroked) context.stroke(outline);
  if (element.localName === "use") context.translate(number(element, "x"), number(element, "y"));
  budget.depth++;
  for (const part of partsOf(element)) trace(context, part, pen, budget);
  budget.depth--;
  context.restore();
}

const number = (element, name) => parseFloat(element.getAttribute(name)) || 0;

function linked(element, link) {
  const id = link?.match(/#([^"')]+)/)?.[1];
  return id ? element.ownerDocument.getElementById(id) : null;
}

function partsOf(element) {
  if (element.localName === "use") return [linked(element, element.href?.baseVal)].filter(Boolean);
  return ["svg", "g", "a", "symbol"].includes(element.localName) ? element.children : [];
}

function outlineOfAll(clip) {
  const whole = new Path2D();
  for (const child of clip.children) {
    const outline = outlineOf(partsOf(child)[0] ?? child);
    if (outline) whole.addPath(outline, child.transform?.baseVal.consolidate()?.matrix);
  }
  return whole;
}

function outlineOf(element) {
  const numbers = (...names) => names.map((name) => number(element, name));
  const path = new Path2D();
  switch (element.localName) {
    case "path":
      return new Path2D(element.getAttribute("d"));
    case "polygon":
      return new Path2D(`M${element.getAttribute("points")}Z`);
    case "polyline":
      return new Path2D(`M${element.getAttribute("points")}`);
    case "line":
      return new Path2D(`M${numbers("x1", "y1", "x2", "y2").join(" ")}`);
    case "rect":
      path.rect(...numbers("x", "y", "width", "height"));
      return path;
    case "circle":
    case "ellipse": {
      const radii = element.localName === "circle" ? numbers("r", "r") : numbers("rx", "ry");
      path.ellipse(...numbers("cx", "cy"), ...radii.map(Math.abs), 0, 0, 2 * Math.PI);
      return path;
    }
  }
  return null;
}

/** The x, y, width and height of a canvas's pixels of that opacity, out of 255. */
export function inkOf(context, leastAlpha) {
  const { width, height, data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0, alpha = 3; y < height; y++) {
    for (let x = 0; x < width; x++, alpha += 4) {
      if (data[alpha] < leastAlpha) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  return right ? [left, top, right - left, bottom - top] : [0, 0, 0, 0];
}
