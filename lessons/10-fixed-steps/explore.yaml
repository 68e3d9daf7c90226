format: 1
title: {en: Frames against steps, zh: 帧与步}
scene: jump
duration: 3s
fps: 60
loop: fixed-step
step: 100ms
lanes:
  - {id: fixed, label: {en: Fixed step, zh: 固定步长}}
  - {id: scaled, label: {en: dt-scaled, zh: 乘以 dt}, loop: dt-scaled}
