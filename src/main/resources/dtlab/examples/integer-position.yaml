format: 1
title: {en: A position in whole pixels, zh: 用整数保存位置}
hint:
  en: "At 144 FPS a frame moves less than a pixel, and the fraction is thrown away each time. Round only what is drawn."
  zh: 144 FPS 时每帧移动不到一个像素，而小数每次都被丢掉。只该对画出来的位置取整。
link: https://github.com/pygame-community/pygame-ce/issues/2846
scene: free
duration: 1s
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
scenery:
  - {is: bounds, width: 105, height: 100}
  - {is: ground}
  - {is: flag, x: 100}
  - {is: block, x: x}
  - is: fault
    when: x == 0 && t > 0.05
    text: {en: "never moves", zh: "一动不动"}
  - is: fault
    when: 1.05 * x + 3 < (100 * t)
    text: {en: "runs {(100 * t) / x}× too slow", zh: "速度只有应有的 1/{(100 * t) / x}"}
  - is: success
    when: t > 0.05
    text: {en: "runs at 100 px/s", zh: "每秒跑 100 px"}
