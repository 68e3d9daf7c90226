format: 1
title: {en: A jump in slow motion, zh: 慢动作的跳跃}
scene: jump
duration: 3s
fps: 15
params: {ledge: 130}
lanes:
  - {id: normal, label: {en: Time scale 1, zh: 时间缩放 1}, timeScale: 1}
  - {id: slow, label: {en: Time scale 0.25, zh: 时间缩放 0.25}, timeScale: 0.25}
