format: 1
title: {en: Friction by time, zh: 按时间计的摩擦}
scene: free
duration: 2s
layout: columns
watch: x
rule: |
  start { vx = 600 }
  x += vx * dt
  vx *= pow(0.9, dt * 60)
lanes:
  - {id: at30, label: 30 FPS, fps: 30}
  - {id: at60, label: 60 FPS, fps: 60}
  - {id: at120, label: 120 FPS, fps: 120}
