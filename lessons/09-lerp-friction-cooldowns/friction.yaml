format: 1
title: {en: A puck on ice, zh: 滑行的冰球}
scene: free
duration: 2s
layout: columns
watch: x
rule: |
  start { vx = 600 }
  x += vx * dt
  vx *= 0.9
lanes:
  - {id: at30, label: 30 FPS, fps: 30}
  - {id: at60, label: 60 FPS, fps: 60}
  - {id: at120, label: 120 FPS, fps: 120}
