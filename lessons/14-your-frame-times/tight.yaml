# The frame lengths are made up.
format: 1
title: {en: A clamp on made-up frames, zh: 虚构的帧与 dt 上限}
scene: run
duration: 3s
frames: [8ms, 27ms, 10ms, 25ms, 9ms, 21ms]
lanes:
  - {id: raw, label: {en: No clamp, zh: 不设上限}}
  - {id: tight, label: {en: Clamp of 1/60 s, zh: 上限 1/60 秒}, clamp: 1/60}
