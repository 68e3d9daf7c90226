format: 1
title: {en: Try the clocks, zh: 试试各种时钟}
scene: run
duration: 2s
params: {speed: 180}
clock: float32
uptime: 4d
lanes:
  - id: yours
    label: {en: Your clock, zh: 你选的时钟}
  - id: exact
    label: {en: Exact clock, zh: 精确的时钟}
    clock: monotonic
