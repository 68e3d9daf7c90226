format: 1
title: {en: Fixed steps in slow motion, zh: 慢动作下的固定步长}
scene: jump
duration: 3s
fps: 60
loop: fixed-step
step: 20ms
lanes:
  - {id: normal, label: {en: Time scale 1, zh: 时间缩放 1}, timeScale: 1}
  - {id: slow, label: {en: Time scale 0.2, zh: 时间缩放 0.2}, timeScale: 0.2}
