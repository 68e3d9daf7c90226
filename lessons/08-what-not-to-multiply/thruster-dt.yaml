format: 1
title: {en: Thrust per second, zh: 按秒计的推力}
scene: free
duration: 1s
layout: columns
watch: vx
rule: |
  down = t < 0.5
  if (down) vx += 600 * dt
lanes:
  - {id: at30, label: 30 FPS, fps: 30}
  - {id: at60, label: 60 FPS, fps: 60}
  - {id: at120, label: 120 FPS, fps: 120}
