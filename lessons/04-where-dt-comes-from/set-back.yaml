format: 1
title: {en: The system time is corrected, zh: 系统时间被校正}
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
