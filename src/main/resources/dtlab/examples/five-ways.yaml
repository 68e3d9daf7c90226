format: 1
title: {en: "One jump, five ways", zh: 同一次跳跃，五种写法}
hint:
  en: The dashed arcs are the exact answer. Drag Target FPS to 60 and the first lane catches up; the jumps get closer, but never right.
  zh: 虚线是精确解。把目标帧率拖到 60：第一条赛道追了上来；跳跃的误差变小，却不会消失。
scene: jump
fps: 30
params: {speed: 180}
lanes:
  - id: per-frame
    label: {en: Pixels per frame, zh: 每帧固定像素}
    note: {en: Tuned for 60 FPS, zh: 按 60 FPS 调好的常数}
    loop: per-frame
  - id: dt-scaled
    label: {en: dt-scaled, zh: 乘以 dt}
    note: {en: Runs the semi-implicit order, zh: 用的正是半隐式的顺序}
  - id: explicit
    label: {en: Explicit Euler, zh: 显式欧拉}
    note: {en: "y first, then vy", zh: 先算 y，再算 vy}
    integrator: explicit-euler
  - id: semi-implicit
    label: {en: Semi-implicit Euler, zh: 半隐式欧拉}
    note: {en: "vy first, then y", zh: 先算 vy，再算 y}
    integrator: semi-implicit-euler
  - id: step-factor
    label: {en: Step factor (Geo Blaster), zh: 步长因子（Geo Blaster）}
    note: {en: "step = dt × 40: dt in other units", zh: step = dt × 40，只是换了单位}
    loop: step-factor
