format: 1
title: {en: "Dash: a gap for one frame rate", zh: 跑酷：只有一种帧率跳得过的沟}
hint:
  en: "Everything is multiplied by dt and the keys are the same. The jump is a little longer at 144 FPS, and that decides it."
  zh: 每一行都乘了 dt，按键也完全相同。144 FPS 时跳得稍远一点，结果就此不同。
scene: dash
duration: 3.2s
params: {gap: 195}
inputs:
  - {at: 0s, key: right, for: 3.2s}
  - {at: 1.5s, key: jump, for: 0.1s}
lanes:
  - id: at-144
    label: 144 FPS
    fps: 144
  - id: at-60
    label: 60 FPS
    fps: 60
  - id: at-30
    label: 30 FPS
    fps: 30
