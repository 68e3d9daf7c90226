format: 1
title: {en: The compensator at three scales, zh: 三种缩放下的补偿器}
hint:
  en: It is said to reproduce time scale 1 exactly. The apex says otherwise.
  zh: 据说它能完全重现时间缩放为 1 的结果。最高点可不这么说。
scene: jump
duration: 2.4s
loop: compensator
lanes:
  - id: one
    label: {en: Time scale 1, zh: 时间缩放 1}
    timeScale: 1
  - id: half
    label: {en: Time scale 0.5, zh: 时间缩放 0.5}
    timeScale: 0.5
  - id: tenth
    label: {en: Time scale 0.1, zh: 时间缩放 0.1}
    timeScale: 0.1
