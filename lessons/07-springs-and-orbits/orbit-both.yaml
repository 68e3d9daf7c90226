format: 1
title: {en: "One orbit, two integrators", zh: 同一条轨道，两种积分器}
scene: orbit
duration: 6s
fps: 60
layout: overlay
lanes:
  - {id: explicit, label: {en: Explicit Euler, zh: 显式欧拉}, integrator: explicit-euler}
  - {id: semi, label: {en: Semi-implicit, zh: 半隐式欧拉}, integrator: semi-implicit-euler}
