format: 1
title: {en: A cap in the wrong unit, zh: 单位写错的上限}
hint:
  en: "The cap of 0.1 was meant in seconds. Applied to milliseconds it cuts every frame to the same length, so speed is per frame."
  zh: 上限 0.1 本意是秒。用在毫秒上，每一帧都被截成同样长，速度就成了按帧计算。
link: https://github.com/gamelab/kiwi.js/issues/82
scene: free
duration: 1s
fps: 144
watch: x
lanes:
  - id: broken
    label: {en: Broken, zh: 有问题}
    rule: |
      ms = dt * 1000
      if (ms > 0.1) ms = 0.1
      x += 30 * ms
  - id: fixed
    label: {en: Fixed, zh: 已修复}
    rule: |
      ms = dt * 1000
      if (ms > 250) ms = 250
      x += 0.18 * ms
scenery:
  - {is: bounds, width: 440, height: 100}
  - {is: ground}
  - {is: flag, x: 180}
  - {is: block, x: x}
  - is: fault
    when: x > 1.15 * expected + 3
    text: {en: "runs {x / expected}× too fast", zh: "速度是应有的 {x / expected} 倍"}
  - is: fault
    when: 1.15 * x + 3 < expected
    text: {en: "runs {expected / x}× too slow", zh: "速度只有应有的 1/{expected / x}"}
