format: 1
title: {en: "One recording, two machines", zh: 一份录像，两台机器}
scene: dash
duration: 3s
params: {gap: 195}
inputs:
  - {at: 0s, key: right, for: 3s}
  - {at: 1.5s, key: jump, for: 0.1s}
lanes:
  - {id: at-144, label: 144 FPS, fps: 144}
  - {id: at-30, label: 30 FPS, fps: 30}
