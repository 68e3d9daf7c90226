# The frame lengths are made up.
format: 1
title: {en: "The same made-up frames, reordered", zh: 同一组虚构的帧，换个顺序}
scene: wall
duration: 2s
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
