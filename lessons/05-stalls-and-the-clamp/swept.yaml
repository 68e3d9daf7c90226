format: 1
title: {en: Testing the whole path, zh: 检查整段路径}
scene: wall
duration: 1s
params: {speed: 1200, wallAt: 790}
clamp: 1/15
rule: |
  before = x
  x += vx * dt
  if (before <= 790 && x > 790) { x = 790; vx = 0 }
lanes:
  - id: usual
    label: 60 FPS
    fps: 60
  - id: slow
    label: 20 FPS
    fps: 20
scenery:
  - is: success
    when: vx == 0
    text: {en: stops at the wall, zh: 被墙挡住}
