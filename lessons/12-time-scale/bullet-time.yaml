format: 1
title: {en: Bullet time, zh: 子弹时间}
scene: jump
duration: 3s
fps: 60
loop: compensator
step: 20ms
lanes:
  - {id: normal, label: {en: Time scale 1, zh: 时间缩放 1}, timeScale: 1}
  - {id: slow, label: {en: Time scale 0.2, zh: 时间缩放 0.2}, timeScale: 0.2}
  - {id: fast, label: {en: Time scale 1.5, zh: 时间缩放 1.5}, timeScale: 1.5}
