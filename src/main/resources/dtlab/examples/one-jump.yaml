format: 1
title: {en: "One jump, five game loops", zh: 同一次跳跃，五种游戏循环}
hint:
  en: The dashed arc is the exact answer. Drag the sliders, or inject a stall.
  zh: 虚线是精确解。拖动滑块，或者注入一次卡顿试试。
scene: single-jump
fps: 15
params: {speed: 120}
lanes:
  - {id: per-frame, label: {en: Pixels per frame, zh: 每帧固定像素}, loop: per-frame}
  - {id: dt-scaled, label: {en: dt-scaled, zh: 乘以 dt}}
  - {id: explicit, label: {en: Explicit Euler, zh: 显式欧拉}, integrator: explicit-euler}
  - {id: semi-implicit, label: {en: Semi-implicit Euler, zh: 半隐式欧拉}, integrator: semi-implicit-euler}
  - {id: step-factor, label: {en: Step factor, zh: 步长因子}, loop: step-factor}
