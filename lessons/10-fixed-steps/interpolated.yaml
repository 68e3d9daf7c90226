format: 1
title: {en: Drawing between two steps, zh: 画在两步之间}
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
  - {id: smooth, label: {en: Interpolated, zh: 插值}, display: interpolated}
