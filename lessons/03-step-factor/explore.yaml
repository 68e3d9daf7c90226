format: 1
title: {en: Choose your unit, zh: 自选单位}
scene: run
duration: 2s
params: {speed: 200}
fps: 20
designFps: 40
lanes:
  - id: factor
    label: {en: Step factor, zh: 步长因子}
    loop: step-factor
  - id: dt
    label: {en: Times dt, zh: 乘以 dt}
