format: 1
title: {en: Degrees per count, zh: 每个计数转多少度}
scene: free
duration: 1s
layout: columns
watch: angle
rule: |
  moved = 600 * dt
  angle += moved * 0.15
lanes:
  - {id: at30, label: 30 FPS, fps: 30}
  - {id: at60, label: 60 FPS, fps: 60}
  - {id: at120, label: 120 FPS, fps: 120}
