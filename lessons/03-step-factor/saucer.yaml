format: 1
title: {en: The saucer on a slow machine, zh: 慢机器上的飞碟}
scene: run
duration: 2s
params: {speed: 200}
loop: step-factor
lanes:
  - id: design
    label: {en: As designed, zh: 设计帧率}
    fps: 40
  - id: slow
    label: {en: Slow machine, zh: 慢机器}
    fps: 20
  - id: plain
    label: {en: "Slow, no factor", zh: 慢机器，不乘因子}
    fps: 20
    loop: per-frame
    designFps: 40
scenery:
  - is: success
    when: x > 0 && x > 0.9 * expected
    text: {en: on time, zh: 准时}
