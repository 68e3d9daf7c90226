format: 1
title: {en: Three ways to draw, zh: 三种画法}
scene: wall
duration: 2.38s
fps: 50
loop: fixed-step
step: 0.4s
params: {speed: 100, wallAt: 201, wallWidth: 50}
lanes:
  - {id: latest, label: {en: Latest state, zh: 最新状态}}
  - {id: smooth, label: {en: Interpolated, zh: 插值}, display: interpolated}
  - {id: guess, label: {en: Extrapolated, zh: 外推}, display: extrapolated}
