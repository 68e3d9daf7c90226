format: 1
title: {en: Factor = 25 / ms, zh: 因子 = 25 / ms}
scene: run
duration: 1s
params: {speed: 200}
rule: |
  ms = dt * 1000
  step = 25 / ms
  x += 5 * step
lanes:
  - id: design
    label: 40 FPS
    fps: 40
  - id: fast
    label: 80 FPS
    fps: 80
