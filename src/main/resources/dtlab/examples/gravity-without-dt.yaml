format: 1
title: {en: Gravity without dt, zh: 重力没乘 dt}
hint:
  en: "The position has its dt, but the velocity changes by the same amount in every frame, so gravity grows with the frame rate."
  zh: 位置乘了 dt，速度却每帧改变同样多，于是帧率越高，重力越大。
scene: free
duration: 1s
layout: columns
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
