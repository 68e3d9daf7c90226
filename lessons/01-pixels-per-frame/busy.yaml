format: 1
title: {en: A busy second, zh: 繁忙的一秒}
scene: run
duration: 3s
loop: per-frame
params: {speed: 180}
lanes:
  - {id: calm, label: {en: Calm, zh: 空闲}, fps: 60}
  - id: busy
    label: {en: Busy, zh: 繁忙}
    fps: [{at: 0, value: 60}, {at: 1s, value: 20}, {at: 2s, value: 60}]
