format: 1
title: {en: "The constant, converted", zh: 换算后的常数}
scene: run
duration: 1s
params: {speed: 180}
lanes:
  - id: old
    label: {en: Old code, zh: 原来的代码}
    loop: per-frame
  - id: new
    label: {en: New code, zh: 改后的代码}
