format: 1
title: {en: Any frames you like, zh: 任意的帧}
scene: run
duration: 3s
params: {speed: 180}
fps: 20
jitter: 0.5
lanes:
  - id: frame
    label: {en: Per frame, zh: 按帧移动}
    loop: per-frame
  - id: dt
    label: {en: Times dt, zh: 乘以 dt}
