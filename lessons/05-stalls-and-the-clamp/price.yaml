format: 1
title: {en: A stall on an open road, zh: 空旷路上的卡顿}
scene: run
duration: 4s
view: area
params: {speed: 260}
fps: 30
stalls: [{at: 1s, for: 1s}]
lanes:
  - id: raw
    label: {en: No clamp, zh: 不设上限}
  - id: clamped
    label: {en: Clamp 1/15 s, zh: 上限 1/15 秒}
    note: "dt = min(dt, 1/15)"
    clamp: 1/15
