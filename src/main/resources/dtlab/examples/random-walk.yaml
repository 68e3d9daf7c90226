format: 1
title: {en: A screen shake rolled in every frame, zh: 每帧随机一次的震屏}
hint:
  en: "Random pushes average out, but their spread grows with the root of their number. Scale each by the root of dt."
  zh: 随机的推力平均下来是 0，但晃动的幅度随次数的平方根增长。每次推力应乘以 dt 的平方根。
scene: free
duration: 2s
fps: 240
designFps: 30
watch: spread
lanes:
  - id: broken
    label: {en: Broken, zh: 有问题}
    rule: |
      x *= exp(-8 * dt)
      x += (random() - 0.5) * 20
      sum += x * x * dt
      spread = sqrt(sum / 2)
  - id: fixed
    label: {en: Fixed, zh: 已修复}
    rule: |
      x *= exp(-8 * dt)
      x += (random() - 0.5) * 20 * sqrt(dt * 30)
      sum += x * x * dt
      spread = sqrt(sum / 2)
scenery:
  - {is: bounds, x: -100, width: 200, height: 100}
  - {is: ground}
  - {is: camera, x: x, hero: 0, width: 90}
  - is: fault
    when: t > 0.5 && sum / t > 200
    text: {en: "shakes too wildly", zh: "震得太厉害"}
  - is: success
    when: t > 0.5
    text: {en: "shakes as designed", zh: "震动幅度符合设计"}
