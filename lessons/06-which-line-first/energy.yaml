format: 1
title: {en: The energy of a jump, zh: 跳跃的能量}
scene: jump
duration: 2s
fps: 20
layout: columns
plots: [energy]
lanes:
  - {id: explicit, label: {en: Explicit Euler, zh: 显式欧拉}, integrator: explicit-euler}
  - {id: semi, label: {en: Semi-implicit, zh: 半隐式欧拉}, integrator: semi-implicit-euler}
