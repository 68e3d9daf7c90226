format: 1
title: {en: One clamp for two players, zh: 一个上限，两位玩家}
scene: wall
duration: 3s
params: {speed: 400, wallAt: 401}
clamp: 250ms
lanes:
  - id: stalled
    label: {en: Stalls at the wall, zh: 在墙前卡顿}
    stalls: [{at: 1s, for: 1s}]
  - id: phone
    label: {en: Phone at 12 FPS, zh: 12 FPS 的手机}
    fps: 12
