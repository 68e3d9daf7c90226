format: 1
title: {en: dt applied twice, zh: dt 乘了两次}
hint:
  en: "The velocity was scaled by dt, and then again when it was used. The faster the machine, the slower the game."
  zh: 速度先乘了一次 dt，使用时又乘了一次。机器越快，游戏反而越慢。
scene: free
duration: 2s
fps: 144
watch: x
lanes:
  - id: broken
    label: {en: Broken, zh: 有问题}
    rule: |
      vx = 12000 * dt
      x += vx * dt
  - id: fixed
    label: {en: Fixed, zh: 已修复}
    rule: |
      vx = 200
      x += vx * dt
scenery:
  - {is: bounds, width: 420, height: 100}
  - {is: ground}
  - {is: flag, x: 400}
  - {is: block, x: x}
  - is: fault
    when: x > 1.15 * expected + 3
    text: {en: "runs {x / expected}× too fast", zh: "速度是应有的 {x / expected} 倍"}
  - is: fault
    when: 1.15 * x + 3 < expected
    text: {en: "runs {expected / x}× too slow", zh: "速度只有应有的 1/{expected / x}"}
