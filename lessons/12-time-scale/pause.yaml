format: 1
title: {en: A pause of one second, zh: 暂停一秒}
scene: run
duration: 3s
fps: 60
timeScale: [{at: 0, value: 1}, {at: 1s, value: 0}, {at: 2s, value: 1}]
params: {speed: 180}
lanes:
  - {id: scaled, label: {en: dt-scaled, zh: 乘以 dt}}
  - {id: fixed, label: {en: Fixed step, zh: 固定步长}, loop: fixed-step}
  - {id: counted, label: {en: Pixels per frame, zh: 每帧固定像素}, loop: per-frame}
