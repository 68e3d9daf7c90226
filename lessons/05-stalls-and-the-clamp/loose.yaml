format: 1
title: {en: A clamp of 250 ms, zh: 上限 250 ms}
scene: wall
duration: 3s
clamp: 250ms
lanes:
  - id: late
    label: {en: Stall at 1.5 s, zh: 1.5 秒时卡顿}
    stalls: [{at: 1.5s, for: 1s}]
  - id: early
    label: {en: Stall at 0.5 s, zh: 0.5 秒时卡顿}
    stalls: [{at: 0.5s, for: 1s}]
