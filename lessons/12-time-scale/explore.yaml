format: 1
title: {en: "Three loops, any time scale", zh: 三种循环，任意缩放}
scene: jump
duration: 3s
fps: 60
step: 20ms
timeScale: 0.5
lanes:
  - {id: world, label: {en: Fixed step, zh: 固定步长}, loop: fixed-step}
  - {id: compensator, label: {en: Compensator, zh: 补偿器}, loop: compensator}
  - {id: unscaled, label: {en: Unscaled time, zh: 未缩放时间}, loop: fixed-step, timeScale: 1}
