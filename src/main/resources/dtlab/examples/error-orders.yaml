format: 1
title: {en: Error against step size, zh: 误差与步长}
hint:
  en: "On log-log axes the slope is the order: halve the step, and the error falls to a half, a quarter or a sixteenth."
  zh: 在双对数坐标上，斜率就是阶数：步长减半，误差变为二分之一、四分之一或十六分之一。
scene: spring
duration: 1.3s
fps: 10
layout: overlay
sweep: {vary: fps, values: [80, 160, 320, 640, 1000], metric: error, axes: log}
lanes:
  - id: explicit
    label: {en: Explicit Euler, zh: 显式欧拉}
    integrator: explicit-euler
  - id: semi-implicit
    label: {en: Semi-implicit Euler, zh: 半隐式欧拉}
  - id: verlet
    label: {en: Velocity Verlet, zh: 速度 Verlet}
    integrator: verlet
  - id: rk4
    label: {en: Runge-Kutta 4, zh: 四阶龙格-库塔}
    integrator: rk4
