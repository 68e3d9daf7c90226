format: 1
title: {en: Four steps to a swing, zh: 每个来回只有四步}
scene: spring
duration: 6s
view: phase
fps: 8
params: {period: 0.5}
lanes:
  - {id: verlet, label: {en: Velocity Verlet, zh: 速度 Verlet}, integrator: verlet}
  - {id: rk4, label: {en: RK4, zh: RK4}, integrator: rk4}
