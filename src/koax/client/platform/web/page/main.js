// Starts the game, and runs its frames. The rules and every screen are in Python.

import { commands as audioCommands } from "./audio.js";
import { showEnd, showProgress, uncover } from "./cover.js";
import { commands as fileCommands } from "./files.js";
import { commands as graphicsCommands, heldBytes, measureText } from "./graphics.js";
import { clipboard, commands as inputCommands, listen, post, setClipboard, takeEvents } from "./input.js";
import { loadPython } from "./python.js";
import { commands as screenCommands, nextFrame, screenSize } from "./screen.js";
import { GameSocket } from "./socket.js";
import { FolderMirror } from "./storage.js";
import { inkOfSvg, measureSvg, withPictures } from "./svg.js";
import { becomeOnlyTab } from "./tab_lock.js";

const HOME = "/koax";
const commands = {
  ...audioCommands,
  ...fileCommands,
  ...graphicsCommands,
  ...inputCommands,
  ...screenCommands,
};
const batches = [];

/** `Page` in bridge.py. */
const page = {
  get hidden() {
    return document.hidden;
  },
  get width() {
    return screenSize.width;
  },
  get height() {
    return screenSize.height;
  },
  address: location.href,
  browser: navigator.userAgent,
  languages: navigator.languages.join(),
  submit: (batch) => void batches.push(batch),
  openSocket: (url) => new GameSocket(url),
  takeEvents,
  clipboard,
  setClipboard,
  measureText,
  measureSvg,
  inkOfSvg,
};

/** A browser loads SVG only in the background, so each batch waits for its pictures first. */
async function runCommands() {
  while (batches.length) {
    const batch = JSON.parse(batches.shift());
    const sources = batch.filter((each) => each[4] === "svg").map((each) => each[5]);
    await withPictures(sources, () => {
      for (const [name, ...values] of batch) commands[name](...values);
    });
  }
}

async function play() {
  const lock = await becomeOnlyTab(() => showProgress(0, "otherTab"));
  const python = await loadPython({ KOAX_HOME: HOME });
  const saves = new FolderMirror(python.FS, HOME, (failure) => post("storage", failure));
  await saves.load();
  const tick = python.pyimport("koax.client.app.web_start").start(page);
  // For the console, the tests and the benchmark.
  globalThis.koax = { python, page, saves, runCommands, heldBytes };

  let running = true;
  const frame = (seconds) => {
    running &&= lock.held && tick(seconds);
  };
  // A page that is being closed gets no further frame, so it has one now, to pause and save in.
  const leave = () => {
    post("lost");
    frame(0);
    if (lock.held) saves.saveNow();
  };
  listen();
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());

  frame(0);
  await runCommands();
  uncover();
  for (let last = await nextFrame(); running; ) {
    const now = await nextFrame();
    frame(Math.max(0, now - last) / 1000);
    last = now;
    if (lock.held) saves.save();
    await runCommands();
  }
  if (lock.held) await saves.saveNow();
  lock.release();
  showEnd("closed");
}

// A second invitation differs only in its fragment, for which a browser loads nothing by itself.
addEventListener("hashchange", () => location.reload());
play().catch((error) => {
  console.error(error);
  showEnd("failed", { cause: String(error.message ?? error).trim().split("\n").at(-1) });
});
