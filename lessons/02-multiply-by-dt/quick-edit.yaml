format: 1
title: {en: A quick edit, zh: 随手一改}
scene: run
duration: 1s
params: {speed: 180}
lanes:
  - id: old
    label: {en: Old code, zh: 原来的代码}
    loop: per-frame
  - id: new
    label: {en: New code, zh: 改后的代码}
    rule: |
      x += 3 * dt
