format: 1
title: {en: Steps matched to a headset, zh: 让步长与头显一致}
hint:
  en: Steps of 1/50 s leave frames with no step (red marks) on a headset. A step of 1/72 or 1/90 gives each frame exactly one.
  zh: 在头显上，1/50 秒的步长会让一些帧无步可走（红色印记）。把步长设为 1/72 或 1/90，每帧就恰好走一步。
scene: run
duration: 0.6s
loop: fixed-step
params: {speed: 1200}
lanes:
  - id: mismatch-72
    label: {en: "72 Hz, step 1/50", zh: 72 Hz，步长 1/50}
    fps: 72
  - id: match-72
    label: {en: "72 Hz, step 1/72", zh: 72 Hz，步长 1/72}
    fps: 72
    step: 1/72
  - id: mismatch-90
    label: {en: "90 Hz, step 1/50", zh: 90 Hz，步长 1/50}
    fps: 90
  - id: match-90
    label: {en: "90 Hz, step 1/90", zh: 90 Hz，步长 1/90}
    fps: 90
    step: 1/90
