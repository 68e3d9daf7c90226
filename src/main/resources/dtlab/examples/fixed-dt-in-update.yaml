format: 1
title: {en: "The physics step, used in every frame", zh: 把物理步长用在每一帧}
hint:
  en: "Unity's fixedDeltaTime is 0.02 however long a frame is. In Update it is just a constant, so the speed is per frame again."
  zh: 无论一帧多长，Unity 的 fixedDeltaTime 都是 0.02。写在 Update 里，它只是个常数，速度又成了按帧计算。
link: https://blog2.dummy.red/?p=80
scene: free
duration: 1s
fps: 144
designFps: 50
watch: x
lanes:
  - id: broken
    label: {en: Broken, zh: 有问题}
    rule: |
      fixedDeltaTime = 0.02
      x += 150 * fixedDeltaTime
  - id: fixed
    label: {en: Fixed, zh: 已修复}
    rule: |
      x += 150 * dt
scenery:
  - {is: bounds, width: 440, height: 100}
  - {is: ground}
  - {is: flag, x: 150}
  - {is: block, x: x}
  - is: fault
    when: x > 1.15 * expected + 3
    text: {en: "runs {x / expected}× too fast", zh: "速度是应有的 {x / expected} 倍"}
  - is: fault
    when: 1.15 * x + 3 < expected
    text: {en: "runs {expected / x}× too slow", zh: "速度只有应有的 1/{expected / x}"}
