format: 1
title: {en: A step factor is dt in other units, zh: 步长因子就是换了单位的 dt}
hint:
  en: A 26 ms frame is 1.04 design frames of 25 ms, so 5 px becomes 5.2 px. Pause and step through it with the arrow keys.
  zh: 26 ms 的一帧是 25 ms 设计帧的 1.04 倍，所以 5 px 变成 5.2 px。暂停后用方向键逐帧查看。
scene: run
duration: 2.6s
frames: [26ms]
params: {speed: 200}
lanes:
  - {id: unscaled, label: {en: No factor, zh: 不乘因子}, loop: per-frame, designFps: 40}
  - {id: factor, label: {en: Step factor, zh: 步长因子}, loop: step-factor}
  - {id: dt, label: {en: dt-scaled, zh: 乘以 dt}}
