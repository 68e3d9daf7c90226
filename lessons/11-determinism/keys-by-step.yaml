format: 1
title: {en: Keys read once a step, zh: 每步读一次按键}
scene: dash
duration: 3s
params: {gap: 200}
inputs:
  - {at: 0s, key: right, for: 3s}
  - {at: 1.53s, key: jump, for: 0.1s}
loop: fixed-step
step: 1/120
input: step
lanes:
  - {id: at-144, label: 144 FPS, fps: 144}
  - {id: at-30, label: 30 FPS, fps: 30}
