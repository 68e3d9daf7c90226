format: 1
title: {en: A stiff spring, zh: 一根硬弹簧}
scene: spring
duration: 1.2s
view: phase
layout: columns
params: {period: 0.3}
lanes:
  - {id: at60, label: 60 FPS, fps: 60}
  - {id: at10, label: 10 FPS, fps: 10}
