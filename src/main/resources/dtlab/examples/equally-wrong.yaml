format: 1
title: {en: "On a jump, equally wrong", zh: 跳跃时，两者错得一样多}
hint:
  en: At 10 FPS one is 36 px too high and the other 36 px too low. They move g × dt² = 18 px further apart in each frame.
  zh: 10 FPS 时，一个高出 36 px，一个低了 36 px。两者每帧再拉开 g × dt² = 18 px。
scene: jump
duration: 1.6s
fps: 10
lanes:
  - id: explicit
    label: {en: Explicit Euler, zh: 显式欧拉}
    integrator: explicit-euler
  - id: semi-implicit
    label: {en: Semi-implicit Euler, zh: 半隐式欧拉}
  - id: verlet
    label: {en: Velocity Verlet, zh: 速度 Verlet}
    integrator: verlet
