format: 1
title: {en: "The same stall, with a clamp", zh: 同样的卡顿，加上上限}
scene: wall
duration: 10s
stalls: [{at: 1s, for: 8s}]
lanes:
  - id: raw
    label: {en: No clamp, zh: 不设上限}
  - id: clamped
    label: {en: Clamp 1/15 s, zh: 上限 1/15 秒}
    note: "dt = min(dt, 1/15)"
    clamp: 1/15
