format: 1
title: {en: Factor = ms / 25, zh: 因子 = ms / 25}
scene: run
duration: 1s
params: {speed: 200}
rule: |
  ms = dt * 1000
  step = ms / 25
  x += 5 * step
lanes:
  - id: design
    label: 40 FPS
    fps: 40
  - id: fast
    label: 80 FPS
    fps: 80
