format: 1
title: {en: Gravity without dt, zh: 重力没乘 dt}
hint:
  en: "The position has its dt, but the velocity changes by the same amount in every frame, so gravity grows with the frame rate."
  zh: 位置乘了 dt，速度却每帧改变同样多，于是帧率越高，重力越大。
scene: free
duration: 1s
fps: 144
watch: y
lanes:
  - id: broken
    label: {en: Broken, zh: 有问题}
    rule: |
      vy -= 30
      y += vy * dt
  - id: fixed
    label: {en: Fixed, zh: 已修复}
    rule: |
      y += (vy - 900 * dt) * dt
      vy -= 1800 * dt
scenery:
  - {is: bounds, x: -60, y: -1150, width: 260, height: 1150}
  - {is: ledge, x: -100, y: 0, width: 110}
  - {is: ground, y: -1150}
  - {is: block, x: 10 + 170 * t, y: "max(y, -1150)"}
  - is: fault
    when: -y > 1.15 * -expected + 15
    text: {en: "falls {-y / -expected}× too fast", zh: "下落快了 {-y / -expected} 倍"}
  - is: fault
    when: 1.15 * -y + 15 < -expected
    text: {en: "falls {-expected / -y}× too slowly", zh: "下落只有应有的 1/{-expected / -y}"}
