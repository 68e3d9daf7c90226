format: 1
title: {en: The compensator at three scales, zh: 三种缩放下的补偿器}
scene: jump
duration: 2.4s
fps: 60
loop: compensator
step: 20ms
lanes:
  - {id: normal, label: {en: Time scale 1, zh: 时间缩放 1}, timeScale: 1}
  - {id: half, label: {en: Time scale 0.5, zh: 时间缩放 0.5}, timeScale: 0.5}
  - {id: tenth, label: {en: Time scale 0.1, zh: 时间缩放 0.1}, timeScale: 0.1}
