format: 1
title: {en: "One spring, two integrators", zh: 同一根弹簧，两种积分器}
scene: spring
duration: 6s
view: phase
fps: 60
lanes:
  - {id: explicit, label: {en: Explicit Euler, zh: 显式欧拉}, integrator: explicit-euler}
  - {id: semi, label: {en: Semi-implicit, zh: 半隐式欧拉}, integrator: semi-implicit-euler}
