# The frame lengths are made up.
format: 1
title: {en: "The same made-up frames, in fixed steps", zh: 同一组虚构的帧，改用固定步长}
scene: wall
duration: 2s
loop: fixed-step
step: 20ms
lanes:
  - id: early
    label: {en: Early hitch, zh: 卡顿来得早}
    frames: [18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms,
      18ms, 18ms, 18ms, 18ms, 218ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms,
      18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms,
      18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms,
      18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms,
      18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms,
      18ms, 18ms, 18ms, 18ms]
  - id: late
    label: {en: Late hitch, zh: 卡顿来得晚}
    frames: [18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms,
      18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms,
      18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms,
      18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms,
      18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms,
      18ms, 18ms, 18ms, 18ms, 18ms, 218ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms,
      18ms, 18ms, 18ms, 18ms]
