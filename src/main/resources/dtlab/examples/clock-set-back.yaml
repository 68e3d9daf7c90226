format: 1
title: {en: The wall clock is set back, zh: 系统时间被往回拨}
hint:
  en: "At 2 s the system time is set back by 1.5 s. One dt is negative, and physics runs in reverse."
  zh: 2 秒时系统时间被往回拨了 1.5 秒。有一帧的 dt 是负数，物理倒着走。
scene: run
duration: 4s
fps: 20
clockJumps: [{at: 2s, by: -1.5s}]
plots: [x]
lanes:
  - id: monotonic
    label: {en: Monotonic clock, zh: 单调时钟}
  - id: wall
    label: {en: Wall clock, zh: 系统时间}
    note: {en: Date.now() can go backwards, zh: Date.now() 可能倒退}
    clock: wall
  - id: fixed
    label: {en: "Wall clock, fixed step", zh: 系统时间，固定步长}
    note: {en: Waits until the debt is paid, zh: 等欠下的时间补齐再走}
    clock: wall
    loop: fixed-step
