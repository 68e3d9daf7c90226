format: 1
title: {en: "50 steps, 60 frames", zh: 50 步，60 帧}
scene: run
duration: 1s
view: player
fps: 60
loop: fixed-step
step: 20ms
params: {speed: 1200}
plots: [error]
lanes:
  - {id: latest, label: {en: Latest state, zh: 最新状态}}
