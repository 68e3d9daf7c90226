format: 1
title: {en: "A fast block, no stall", zh: 很快的方块，没有卡顿}
scene: wall
duration: 1s
params: {speed: 1200, wallAt: 790}
clamp: 1/15
lanes:
  - id: usual
    label: 60 FPS
    fps: 60
  - id: slow
    label: 20 FPS
    fps: 20
