format: 1
title: {en: A position in whole pixels, zh: 用整数保存位置}
hint:
  en: "At 144 FPS a frame moves less than a pixel, and the fraction is thrown away each time. Round only what is drawn."
  zh: 144 FPS 时每帧移动不到一个像素，而小数每次都被丢掉。只该对画出来的位置取整。
link: https://github.com/pygame-community/pygame-ce/issues/2846
scene: free
duration: 1s
layout: columns
fps: 144
watch: x
lanes:
  - id: broken
    label: {en: Broken, zh: 有问题}
    rule: |
      x = floor(x + 100 * dt)
  - id: fixed
    label: {en: Fixed, zh: 已修复}
    rule: |
      exact += 100 * dt
      x = round(exact)
