format: 1
title: {en: A home-made timer, zh: 自己写的计时器}
scene: run
duration: 2s
params: {speed: 180}
rule: |
  start { last = 0 }
  now = 3000 + 1000 * (t + dt)
  elapsed = now - last
  x += 180 * elapsed
lanes:
  - id: usual
    label: 60 FPS
    fps: 60
  - id: slow
    label: 30 FPS
    fps: 30
