format: 1
title: {en: "One step, three frame rates", zh: 一种步长，三种帧率}
scene: jump
duration: 1.5s
loop: fixed-step
step: 20ms
lanes:
  - {id: at-10, label: 10 FPS, fps: 10}
  - {id: at-30, label: 30 FPS, fps: 30}
  - {id: at-144, label: 144 FPS, fps: 144}
