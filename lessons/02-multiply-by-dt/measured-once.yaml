format: 1
title: {en: A busy second, zh: 繁忙的一秒}
scene: run
duration: 3s
params: {speed: 180}
fps: [{at: 0, value: 60}, {at: 1s, value: 10}, {at: 2s, value: 60}]
lanes:
  - id: calm
    label: {en: Calm, zh: 空闲}
    fps: 60
    rule: |
      if (first == 0) first = dt
      x += 180 * first
  - id: once
    label: {en: Busy, zh: 繁忙}
    rule: |
      if (first == 0) first = dt
      x += 180 * first
