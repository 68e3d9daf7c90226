format: 1
title: {en: "Two integrators, one jump", zh: 两种积分器，同一次跳跃}
scene: jump
duration: 1s
view: area
fps: 5
layout: columns
lanes:
  - {id: explicit, label: {en: Explicit Euler, zh: 显式欧拉}, integrator: explicit-euler}
  - {id: semi, label: {en: Semi-implicit, zh: 半隐式欧拉}, integrator: semi-implicit-euler}
