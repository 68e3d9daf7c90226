format: 1
title: {en: A jump without dt, zh: 不带 dt 的起跳}
scene: dash
duration: 3s
inputs: [{at: 0s, key: right, for: 3s}, {at: 1.4s, key: jump, for: 0.1s}]
lanes:
  - {id: at60, label: 60 FPS, fps: 60}
  - {id: at144, label: 144 FPS, fps: 144}
