# The frame lengths are made up.
format: 1
title: {en: Made-up timer noise, zh: 虚构的帧时间波动}
scene: run
duration: 1s
view: player
loop: fixed-step
step: 1/60
frames: [16.5ms, 16.9ms, 16.4ms, 16.9ms, 16.5ms, 16.8ms]
params: {speed: 1200}
plots: [steps]
lanes:
  - {id: ideal, label: {en: Ideal frames, zh: 理想的帧}, fps: 60}
  - {id: noisy, label: {en: Noisy frames, zh: 有波动的帧}}
