format: 1
title: {en: A spring that gains energy, zh: 能量越来越大的弹簧}
hint:
  en: "Explicit Euler adds energy in every step. Swap two lines, and the swing stays on the dashed wave. Try a lower FPS."
  zh: 显式欧拉每一步都在增加能量。把两行代码换个顺序，摆动就一直跟着虚线。试试更低的帧率。
scene: spring
duration: 10s
plots: [energy]
lanes:
  - id: explicit
    label: {en: Explicit Euler, zh: 显式欧拉}
    integrator: explicit-euler
  - id: semi-implicit
    label: {en: Semi-implicit Euler, zh: 半隐式欧拉}
