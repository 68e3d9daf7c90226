format: 1
title: {en: Make your own stalls, zh: 自己制造卡顿}
scene: wall
duration: 4s
stalls: [{at: 1.5s, for: 1s}]
clamp: 1/15
lanes:
  - id: raw
    label: {en: No clamp, zh: 不设上限}
    clamp: off
  - id: clamped
    label: {en: Your clamp, zh: 你设的上限}
