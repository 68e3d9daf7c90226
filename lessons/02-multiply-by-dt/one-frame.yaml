format: 1
title: {en: Ten frames a second, zh: 每秒十帧}
scene: run
duration: 1s
params: {speed: 180}
lanes:
  - id: slow
    label: 10 FPS
    fps: 10
  - id: usual
    label: 60 FPS
    fps: 60
