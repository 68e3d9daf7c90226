format: 1
title: {en: "A busy second, again", zh: 再看繁忙的一秒}
scene: run
duration: 3s
view: area
params: {speed: 180}
fps: [{at: 0, value: 60}, {at: 1s, value: 10}, {at: 2s, value: 60}]
lanes:
  - id: once
    label: {en: Measured once, zh: 只测一次}
    rule: |
      if (first == 0) first = dt
      x += 180 * first
  - id: always
    label: {en: Every frame, zh: 每帧都测}
