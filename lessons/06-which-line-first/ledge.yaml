format: 1
title: {en: A ledge at 140 px, zh: 140 px 高的平台}
scene: jump
duration: 1s
layout: columns
params: {ledge: 140, speed: 120}
lanes:
  - {id: at30, label: 30 FPS, fps: 30}
  - {id: at60, label: 60 FPS, fps: 60}
  - {id: at144, label: 144 FPS, fps: 144}
