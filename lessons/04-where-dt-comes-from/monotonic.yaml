format: 1
title: {en: Two clocks, zh: 两种时钟}
scene: run
duration: 4s
params: {speed: 180}
fps: 20
clockJumps: [{at: 2s, by: -1.5s}]
plots: [x]
lanes:
  - id: wall
    label: {en: Wall clock, zh: 系统时间}
    note: Date.now()
    clock: wall
  - id: monotonic
    label: {en: Monotonic clock, zh: 单调时钟}
    note: performance.now()
