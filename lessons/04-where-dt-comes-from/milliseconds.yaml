format: 1
title: {en: Straight from the clock, zh: 直接用时钟的读数}
scene: run
duration: 1s
params: {speed: 180}
fps: 50
lanes:
  - id: ms
    label: {en: No division, zh: 不做除法}
    note: dt = now - last
    bugs: [milliseconds]
