format: 1
title: {en: A stiff spring with a clamp, zh: 硬弹簧加上 dt 上限}
scene: spring
duration: 1.2s
view: phase
layout: columns
clamp: 1/30
params: {period: 0.3}
lanes:
  - {id: at60, label: 60 FPS, fps: 60}
  - {id: at10, label: 10 FPS, fps: 10}
