// A worker that paces the frames of a hidden page.

const FRAMES_A_SECOND = 30;
let timer;

onmessage = ({ data: hidden }) => {
  clearInterval(timer);
  if (hidden) timer = setInterval(() => postMessage(null), 1000 / FRAMES_A_SECOND);
};
