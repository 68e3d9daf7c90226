format: 1
title: {en: Speed in pixels per frame, zh: 速度按每帧像素计}
hint:
  en: "Each frame adds the same distance, so a faster screen makes a faster game. The dashes are the same code at 60 FPS."
  zh: 每帧加同样的距离，屏幕越快，游戏就越快。虚线是同一段代码在 60 FPS 时的结果。
link: https://github.com/landgreen/n-gon/issues/203
scene: free
duration: 1s
layout: columns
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
