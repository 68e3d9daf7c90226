format: 1
title: {en: A weight made from milliseconds, zh: 用毫秒算出的插值系数}
hint:
  en: "Phaser's delta is in milliseconds, so 0.05 × delta is 1.67 at 30 FPS and the camera flies past the hero."
  zh: Phaser 的 delta 以毫秒计，30 FPS 时 0.05 × delta 等于 1.67，相机于是冲过了主角。
scene: free
duration: 1s
fps: 30
watch: x
lanes:
  - id: broken
    label: {en: Broken, zh: 有问题}
    rule: |
      ms = dt * 1000
      x = lerp(x, 100, 0.05 * ms)
      peak = max(peak, x)
  - id: fixed
    label: {en: Fixed, zh: 已修复}
    rule: |
      ms = dt * 1000
      x = lerp(x, 100, 1 - pow(1 / 6, ms * 0.06))
      peak = max(peak, x)
scenery:
  - {is: bounds, x: -55, width: 290, height: 100}
  - {is: ground}
  - {is: camera, x: x, hero: 100, width: 110}
  - is: fault
    when: peak > 102
    text: {en: "overshoots by {peak - 100} px, and shakes", zh: "冲过头 {peak - 100} px，来回晃"}
  - is: success
    when: x > 99
    text: {en: "settles on the hero", zh: "稳稳对准主角"}
