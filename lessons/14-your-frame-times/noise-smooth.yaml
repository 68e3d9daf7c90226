# The frame lengths are made up.
format: 1
title: {en: "Made-up timer noise, interpolated", zh: 虚构的帧时间波动，加上插值}
scene: run
duration: 1s
view: player
loop: fixed-step
step: 1/60
frames: [16.5ms, 16.9ms, 16.4ms, 16.9ms, 16.5ms, 16.8ms]
params: {speed: 1200}
plots: [error]
lanes:
  - {id: latest, label: {en: Latest state, zh: 最新状态}}
  - {id: smooth, label: {en: Interpolated, zh: 插值}, display: interpolated}
