// Keeps the screen on during a game. A wake lock needs https, so over plain HTTP a tiny silent video plays instead.
//
// awake.mp4 is four seconds of black and silence:
//   ffmpeg -f lavfi -i color=black:s=32x32:r=1 -f lavfi -i anullsrc=r=8000:cl=mono -t 4 -profile:v baseline awake.mp4

import { el } from "./dom.js";

const REWIND_SECONDS = 2;

// Safari lets the screen sleep under a video that is muted, has no sound track or has `loop`, so it is wound back.
const video = el("video", { id: "awake", playsInline: true, disableRemotePlayback: true, "aria-hidden": "true" });
video.ontimeupdate = () => video.currentTime > REWIND_SECONDS && (video.currentTime = 0);
video.onended = follow;
let wanted = false;
let allowed = false; // a video may start by itself only once a tap has started it
let lock = null;

function follow() {
  const on = wanted && !document.hidden;
  if (navigator.wakeLock) {
    if (on) lock ??= navigator.wakeLock.request().catch(() => null);
    else {
      lock?.then((held) => held?.release());
      lock = null;
    }
  } else if (!on) video.pause();
  else if (video.src && video.paused) video.play().catch(() => (allowed = false));
}

export function stayAwake(on) {
  wanted = on;
  follow();
}

function onTap() {
  if (allowed || !video.src) return;
  allowed = true;
  video.play().then(follow, () => null);
}

async function load() {
  if (navigator.audioSession) navigator.audioSession.type = "ambient"; // so that the guest's own music plays on
  // As a blob, since Safari would otherwise ask the server for ranges.
  video.src = URL.createObjectURL(await (await fetch("awake.mp4")).blob());
  document.body.append(video);
  addEventListener("click", onTap, true);
}

document.addEventListener("visibilitychange", follow);
if (!navigator.wakeLock) load().catch(() => null); // without it the phone sleeps, and reconnects when it wakes
