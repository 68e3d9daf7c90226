format: 1
title: {en: A moon in orbit, zh: 轨道上的卫星}
scene: orbit
duration: 6s
fps: 60
layout: columns
lanes:
  - {id: explicit, label: {en: Explicit Euler, zh: 显式欧拉}, integrator: explicit-euler}
