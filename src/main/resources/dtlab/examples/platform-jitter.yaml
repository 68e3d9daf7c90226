format: 1
title: {en: Jitter on a platform, zh: 在平台上振荡不止}
hint:
  en: "The bounces should die away by 2.4 s. Explicit Euler gains in flight what the bounce takes, and never comes to rest."
  zh: 弹跳本该在 2.4 秒内停下。显式欧拉在空中补回了碰撞损失的能量，永远停不下来。
scene: bounce
duration: 4s
fps: 30
lanes:
  - id: explicit
    label: {en: Explicit Euler, zh: 显式欧拉}
    integrator: explicit-euler
  - id: semi-implicit
    label: {en: Semi-implicit Euler, zh: 半隐式欧拉}
