format: 1
title: {en: Steady and uneven frames, zh: 均匀的帧与不均匀的帧}
scene: run
duration: 2s
view: area
params: {speed: 180}
lanes:
  - id: steady
    label: {en: Steady, zh: 均匀}
    fps: 60
  - id: uneven
    label: {en: Uneven, zh: 不均匀}
    frames: [20ms, 250ms, 30ms, 20ms, 130ms, 50ms]
