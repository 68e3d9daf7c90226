format: 1
title: {en: A replay at other frame rates, zh: 换个帧率回放}
hint:
  en: Frame-rate independence is not determinism. dt-scaled replays part ways; fixed steps with keys read in each step do not.
  zh: 与帧率无关不等于确定性。乘以 dt 的回放会分道扬镳；固定步长加上每步读键则不会。
scene: dash
duration: 4.6s
params: {gap: 195}
inputs:
  - {at: 0s, key: right, for: 4.6s}
  - {at: 1.5s, key: jump, for: 0.1s}
  - {at: 3.2s, key: jump, for: 0.1s}
  - {at: 3.95s, key: jump, for: 0.1s}
lanes:
  - id: dt-144
    label: {en: "dt, 144 FPS", zh: dt，144 FPS}
    fps: 144
  - id: dt-30
    label: {en: "dt, 30 FPS", zh: dt，30 FPS}
    fps: 30
  - id: fixed-144
    label: {en: "Fixed, 144 FPS", zh: 固定步，144 FPS}
    fps: 144
    loop: fixed-step
    step: 1/120
    input: step
  - id: fixed-30
    label: {en: "Fixed, 30 FPS", zh: 固定步，30 FPS}
    fps: 30
    loop: fixed-step
    step: 1/120
    input: step
