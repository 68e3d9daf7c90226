format: 1
title: {en: Particles and animation left behind, zh: 被落下的粒子和动画}
hint:
  en: "Only physics is compensated. Whatever still runs on scaled time, such as sparks and the walk cycle, falls behind the body."
  zh: 被补偿的只有物理。仍按缩放时间运行的东西，比如火花和走路动画，都落在了身体后面。
scene: run
duration: 3s
fps: 30
timeScale: 0.3
lanes:
  - id: physics
    label: {en: "Physics, compensated", zh: 物理（已补偿）}
    loop: compensator
  - id: particles
    label: {en: "Particles, on scaled dt", zh: 粒子（缩放后的 dt）}
  - id: animation
    label: {en: "Animation, 12 poses a second", zh: 动画（每秒 12 个姿势）}
    loop: fixed-step
    step: 1/12
scenery:
  - {is: bounds, width: 800, height: 100}
  - {is: ground}
  - {is: block, x: x, from: physics, lane: particles}
  - {is: block, x: x, from: physics, lane: animation}
  - {is: block, x: x, lane: physics}
  - {is: legs, x: x, from: physics, lane: physics}
  - {is: legs, x: x, from: physics, lane: particles}
  - {is: legs, x: x, lane: animation}
  - {is: particles, x: x, lane: particles}
  - {is: particles, x: x - 20, from: physics, lane: physics}
  - {is: particles, x: x - 20, from: physics, lane: animation}
  - is: fault
    when: 260 * real - x > 40
    text: {en: "left {260 * real - x} px behind", zh: "落后 {260 * real - x} px"}
