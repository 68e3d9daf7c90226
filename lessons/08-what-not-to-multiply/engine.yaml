format: 1
title: {en: One kick, zh: 踢一脚}
scene: free
duration: 1.5s
layout: rows
inputs: [{at: 0.5s, key: jump, for: 0.1s}]
lanes:
  - {id: slow, label: 30 FPS, fps: 30}
  - {id: usual, label: 60 FPS, fps: 60}
  - {id: fast, label: 144 FPS, fps: 144}
scenery:
  - {is: bounds, x: -70, width: 700, height: 100}
  - {is: ground}
  - {is: key, x: -70, on: real > 0.5 && real <= 0.6}
  - {is: flag, x: 300}
  - {is: block, x: x}
  - is: fault
    when: real > 0.7 && x > 360 * (real - 0.5)
    text: {en: kicked too hard, zh: 踢得太重}
  - is: fault
    when: real > 0.7 && x < 240 * (real - 0.5)
    text: {en: kicked too softly, zh: 踢得太轻}
  - is: success
    when: real > 0.7
    text: {en: kicked as designed, zh: 力度正好}
