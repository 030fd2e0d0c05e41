// Collects keys, the mouse, fingers, typed text and gamepads, for input.py to read once a frame.

import { say } from "./cover.js";
import { canvas } from "./screen.js";

const PIXELS_A_ROW = 100;
const MODIFIERS = { Control: "ctrlKey", Shift: "shiftKey", Alt: "altKey", Meta: "metaKey" };

const field = document.getElementById("typing");
const heldKeys = new Set();
let events = [];
let typing = false;
let pasted = null;
let pastedThisFrame = null;
let wheel = 0;

export const post = (...event) => void events.push(event);

export function takeEvents() {
  const pads = [...(navigator.getGamepads?.() ?? [])].filter(Boolean);
  const state = pads.map((pad) => [pad.index, pad.buttons.map((each) => each.value), pad.axes]);
  const taken = [...events, ["gamepads", state]];
  [events, pastedThisFrame, pasted] = [[], pasted, null];
  return JSON.stringify(taken);
}

/** A plain http page sees the clipboard only as it is pasted, so a Paste button has to ask. */
export function clipboard() {
  return pastedThisFrame ?? prompt(say("paste")) ?? "";
}

/** The newer `navigator.clipboard` needs a secure context. */
export function setClipboard(text) {
  const copy = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", copy);
  const copied = document.execCommand("copy");
  removeEventListener("copy", copy);
  return copied;
}

export function listen() {
  listenToKeys();
  listenToText();
  listenToPointers();
  addEventListener("blur", () => {
    heldKeys.clear();
    post("lost");
  });
}

function listenToKeys() {
  addEventListener("keydown", (event) => {
    if (event.isComposing || event.target.localName === "button") return;
    if (!belongsToBrowser(event)) event.preventDefault();
    heldKeys.add(event.code);
    if (!event.repeat) post("keyDown", event.code, event.key, modifiersOf(event));
  });
  addEventListener("keyup", (event) => {
    // macOS never releases a key that was let go while Command was down.
    for (const code of event.key === "Meta" ? [...heldKeys] : [event.code]) {
      heldKeys.delete(code);
      post("keyUp", code);
    }
  });
}

/** Its shortcuts stay its own, and so does typing. Tab, Space and the arrows are the game's. */
function belongsToBrowser({ key, ctrlKey, metaKey }) {
  return ctrlKey || metaKey || /^(F\d+|Insert)$/.test(key) || (typing && key !== "Tab");
}

function modifiersOf(event) {
  return Object.keys(MODIFIERS)
    .filter((name) => event[MODIFIERS[name]])
    .map((name) => (heldKeys.has(`${name}Right`) ? `${name}Right` : `${name}Left`));
}

function listenToText() {
  const commit = () => {
    if (field.value) post("text", field.value);
    field.value = "";
  };
  field.addEventListener("input", (event) => event.isComposing || commit());
  field.addEventListener("compositionupdate", (event) => post("composed", event.data));
  field.addEventListener("compositionend", () => {
    post("composed", "");
    commit();
  });
  addEventListener("paste", (event) => {
    event.preventDefault();
    pasted = event.clipboardData.getData("text/plain");
  });
}

function pixelOf({ clientX, clientY }) {
  return [(clientX * canvas.width) / canvas.clientWidth, (clientY * canvas.height) / canvas.clientHeight];
}

function listenToPointers() {
  const onFinger = (type, name) =>
    canvas.addEventListener(type, (event) => {
      if (event.pointerType === "mouse") return;
      event.preventDefault(); // Or the browser would follow it with mouse events.
      const hovers = type === "pointermove" && !event.buttons;
      if (!hovers) post(name, event.pointerId, ...pixelOf(event));
    });
  onFinger("pointerdown", "touchDown");
  onFinger("pointermove", "touchMoved");
  onFinger("pointerup", "touchUp");
  canvas.addEventListener("pointercancel", () => post("lost"));
  // Without a click after each tap, the text field keeps the focus.
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  // Pointer events would not tell of a second button that is pressed while one is held.
  canvas.addEventListener("mousedown", (event) => {
    if (typing) event.preventDefault(); // The field keeps the focus.
    post("mouseDown", event.button, ...pixelOf(event));
  });
  addEventListener("mouseup", (event) => post("mouseUp", event.button));
  addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") post("mouseMoved", ...pixelOf(event));
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", turnWheel, { passive: true });
}

/** A trackpad scrolls by a few pixels at a time, which add up to rows. */
function turnWheel({ deltaY, deltaMode }) {
  wheel += deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY / PIXELS_A_ROW : Math.sign(deltaY);
  const rows = Math.round(wheel);
  wheel -= rows;
  if (rows) post("wheel", rows);
}

export const commands = {
  setTextInput(on) {
    typing = on;
    field.value = "";
    if (on) field.focus({ preventScroll: true });
    else field.blur();
  },
  placeTextInput(left, top, width, height) {
    const scale = canvas.clientWidth / canvas.width;
    for (const [side, pixels] of Object.entries({ left, top, width, height })) {
      field.style[side] = `${pixels * scale}px`;
    }
  },
};
