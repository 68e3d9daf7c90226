format: 1
title: {en: The compensator at pause, zh: 暂停时的补偿器}
scene: jump
duration: 3s
fps: 60
step: 20ms
timeScale: [{at: 0, value: 1}, {at: 1s, value: 0}]
lanes:
  - {id: world, label: {en: Fixed step, zh: 固定步长}, loop: fixed-step}
  - {id: compensator, label: {en: Compensator, zh: 补偿器}, loop: compensator}
