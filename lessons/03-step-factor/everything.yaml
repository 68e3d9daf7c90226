format: 1
title: {en: Everything scaled, zh: 全部缩放}
scene: blaster
duration: 3s
loop: step-factor
clock: monotonic
layout: columns
inputs: [{at: 0s, key: fire, for: 3s}, {at: 0.2s, key: right, for: 0.2s}, {at: 0.5s, key: up, for: 0.3s}]
lanes:
  - id: design
    label: 40 FPS · reload -= step
    fps: 40
  - id: fast
    label: 120 FPS · reload -= step
    fps: 120
