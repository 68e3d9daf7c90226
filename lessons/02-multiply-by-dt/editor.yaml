format: 1
title: {en: Your own rule, zh: 你自己的更新代码}
scene: run
duration: 2s
params: {speed: 180}
rule: |
  x += 3
lanes:
  - id: slow
    label: 30 FPS
    fps: 30
  - id: fast
    label: 144 FPS
    fps: 144
