format: 1
title: {en: Record your own replay, zh: 自己录一段}
scene: dash
duration: 3s
params: {gap: 195}
inputs:
  - {at: 0s, key: right, for: 3s}
  - {at: 1.5s, key: jump, for: 0.1s}
lanes:
  - {id: dt-144, label: {en: "dt, 144 FPS", zh: dt，144 FPS}, fps: 144}
  - {id: dt-30, label: {en: "dt, 30 FPS", zh: dt，30 FPS}, fps: 30}
  - id: fixed-144
    label: {en: "Fixed, 144 FPS", zh: 固定步，144 FPS}
    fps: 144
    loop: fixed-step
    step: 1/120
    input: step
  - {id: fixed-30, label: {en: "Fixed, 30 FPS", zh: 固定步，30 FPS}, fps: 30, loop: fixed-step, step: 1/120, input: step}
