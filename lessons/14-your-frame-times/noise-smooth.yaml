# The frame lengths are made up.
format: 1
title: {en: "Made-up timer noise, interpolated", zh: 虚构的计时噪声，加上插值}
scene: run
duration: 1s
loop: fixed-step
step: 1/60
frames: [16.5ms, 16.9ms, 16.4ms, 16.9ms, 16.5ms, 16.8ms]
params: {speed: 1200}
plots: [error]
lanes:
  - {id: latest, label: {en: Latest state, zh: 最新状态}}
  - {id: smooth, label: {en: Interpolated, zh: 插值}, display: interpolated}
