format: 1
title: {en: The moving walkway, zh: 自动步道}
scene: run
duration: 2s
params: {speed: 210}
rule: |
  x += 120 * dt
  x += 1.5
lanes:
  - id: slow
    label: 30 FPS
    fps: 30
  - id: fast
    label: 144 FPS
    fps: 144
  - id: paused
    label: {en: Paused after 1 s, zh: 1 秒后暂停}
    timeScale: [{at: 0, value: 1}, {at: 1s, value: 0}]
