format: 1
title: {en: "Dash: a jump multiplied by dt", zh: 跑酷：起跳速度乘了 dt}
hint:
  en: "A jump sets a velocity once. Multiplied by dt, it is right at 60 FPS only."
  zh: 起跳只是一次性地设定速度。乘上 dt 之后，它只在 60 FPS 时是对的。
scene: dash
duration: 3.2s
inputs:
  - {at: 0s, key: right, for: 3.2s}
  - {at: 1.4s, key: jump, for: 0.1s}
lanes:
  - id: at-60
    label: 60 FPS
    fps: 60
    params: {jumpTimesDt: 1}
  - id: at-45
    label: 45 FPS
    fps: 45
    params: {jumpTimesDt: 1}
  - id: at-144
    label: 144 FPS
    fps: 144
    params: {jumpTimesDt: 1}
