format: 1
title: {en: Only positions scaled, zh: 只缩放位置}
scene: blaster
duration: 3s
loop: step-factor
clock: monotonic
layout: columns
scales: position
inputs: [{at: 0s, key: fire, for: 3s}, {at: 0.2s, key: right, for: 0.2s}, {at: 0.5s, key: up, for: 0.3s}]
lanes:
  - id: design
    label: 40 FPS · reload -= 1
    fps: 40
  - id: fast
    label: 120 FPS · reload -= 1
    fps: 120
