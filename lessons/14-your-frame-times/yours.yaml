format: 1
title: {en: Three loops on the same frames, zh: 同一组帧，三种循环}
scene: run
fps: 60
clamp: 1/15
lanes:
  - {id: raw, label: {en: No clamp, zh: 不设上限}, clamp: off}
  - {id: clamped, label: {en: Clamped, zh: 设了上限}}
  - {id: fixed, label: {en: "Fixed, max 8 steps", zh: 固定步，最多 8 步}, loop: fixed-step, clamp: off, maxSteps: 8, display: interpolated}
