format: 1
title: {en: Speed in pixels per frame, zh: 速度按每帧像素计}
hint:
  en: "Each frame adds the same distance, so a faster screen makes a faster game. The dashes are the same code at 60 FPS."
  zh: 每帧加同样的距离，屏幕越快，游戏就越快。虚线是同一段代码在 60 FPS 时的结果。
link: https://github.com/landgreen/n-gon/issues/203
scene: free
duration: 1s
fps: 144
watch: x
lanes:
  - id: broken
    label: {en: Broken, zh: 有问题}
    rule: |
      x += 3
  - id: fixed
    label: {en: Fixed, zh: 已修复}
    rule: |
      x += 180 * dt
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
