# The frame lengths are made up.
format: 1
title: {en: A clamp above the ordinary frames, zh: 高过普通帧的上限}
scene: run
duration: 3s
frames: [8ms, 27ms, 10ms, 25ms, 9ms, 21ms]
lanes:
  - {id: raw, label: {en: No clamp, zh: 不设上限}}
  - {id: tight, label: {en: Clamp of 1/60 s, zh: 上限 1/60 秒}, clamp: 1/60}
  - {id: roomy, label: {en: Clamp of 1/15 s, zh: 上限 1/15 秒}, clamp: 1/15}
