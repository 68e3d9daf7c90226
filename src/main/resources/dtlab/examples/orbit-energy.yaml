format: 1
title: {en: An orbit that spirals out, zh: 越转越远的轨道}
hint:
  en: "Explicit Euler always steps along the tangent, so it spirals out. Semi-implicit Euler stays on the circle."
  zh: 显式欧拉总是沿切线迈步，所以越转越远。半隐式欧拉一直留在圆上。
scene: orbit
duration: 10s
layout: columns
lanes:
  - id: explicit
    label: {en: Explicit Euler, zh: 显式欧拉}
    integrator: explicit-euler
  - id: semi-implicit
    label: {en: Semi-implicit Euler, zh: 半隐式欧拉}
