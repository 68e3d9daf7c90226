format: 1
title: {en: "Slow motion, interpolated", zh: 慢动作加插值}
scene: jump
duration: 3s
view: player
fps: 60
loop: fixed-step
step: 20ms
timeScale: 0.2
lanes:
  - {id: latest, label: {en: Latest state, zh: 最新状态}}
  - {id: smooth, label: {en: Interpolated, zh: 插值}, display: interpolated}
