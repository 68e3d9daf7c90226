format: 1
title: {en: A block on a spring, zh: 弹簧上的方块}
scene: spring
duration: 6s
fps: 60
lanes:
  - {id: explicit, label: {en: Explicit Euler, zh: 显式欧拉}, integrator: explicit-euler}
