format: 1
title: {en: Uneven frames, zh: 长短不一的帧}
hint:
  en: "The frames are uneven, and dt-scaled motion still arrives on time: the pieces add up. The per-frame lane does not."
  zh: 帧有长有短，乘以 dt 的运动仍然准时到达，因为各段时间加起来不变。每帧固定像素的赛道就不行。
scene: run
duration: 3s
fps: 20
jitter: 0.9
lanes:
  - id: steady
    label: {en: Steady frames, zh: 均匀的帧}
    jitter: 0
  - id: uneven
    label: {en: "Uneven, dt-scaled", zh: 不均匀，乘以 dt}
  - id: per-frame
    label: {en: "Uneven, per frame", zh: 不均匀，每帧固定像素}
    loop: per-frame
    designFps: 30
