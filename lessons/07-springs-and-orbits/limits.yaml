format: 1
title: {en: Three integrators at their limits, zh: 三种积分器的极限}
scene: orbit
duration: 6s
lanes:
  - {id: explicit, label: {en: "Explicit Euler, 240 FPS", zh: 显式欧拉，240 FPS}, integrator: explicit-euler, fps: 240}
  - {id: rk4at10, label: {en: "RK4, 10 FPS", zh: RK4，10 FPS}, integrator: rk4, fps: 10}
  - {id: rk4at5, label: {en: "RK4, 5 FPS", zh: RK4，5 FPS}, integrator: rk4, fps: 5}
  - {id: verlet, label: {en: "Verlet, 5 FPS", zh: Verlet，5 FPS}, integrator: verlet, fps: 5}
