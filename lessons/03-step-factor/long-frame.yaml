format: 1
title: {en: One very long frame, zh: 特别长的一帧}
scene: run
duration: 10s
params: {speed: 200}
fps: 40
stalls: [{at: 1s, for: 7975ms}]
lanes:
  - id: factor
    label: {en: Step factor, zh: 步长因子}
    loop: step-factor
  - id: dt
    label: {en: Times dt, zh: 乘以 dt}
