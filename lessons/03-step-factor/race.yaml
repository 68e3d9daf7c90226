format: 1
title: {en: Step factor against dt, zh: 步长因子对比 dt}
scene: run
duration: 2s
view: area
params: {speed: 200}
frames: [20ms, 250ms, 30ms, 20ms, 130ms, 50ms]
lanes:
  - id: factor
    label: {en: Step factor, zh: 步长因子}
    loop: step-factor
  - id: dt
    label: {en: Times dt, zh: 乘以 dt}
