format: 1
title: {en: A first jump, zh: 第一次跳跃}
scene: jump
duration: 1.5s
layout: columns
rule: |
  x += 260 * dt
  vy += -30
  y += vy * dt
lanes:
  - {id: at30, label: 30 FPS, fps: 30}
  - {id: at60, label: 60 FPS, fps: 60}
  - {id: at120, label: 120 FPS, fps: 120}
