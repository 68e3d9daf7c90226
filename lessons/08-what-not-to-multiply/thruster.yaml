format: 1
title: {en: A thruster, zh: 推进器}
scene: free
duration: 1s
layout: columns
watch: vx
rule: |
  down = t < 0.5
  if (down) vx += 10
lanes:
  - {id: at30, label: 30 FPS, fps: 30}
  - {id: at60, label: 60 FPS, fps: 60}
  - {id: at120, label: 120 FPS, fps: 120}
