format: 1
title: {en: Jump height from an Euler step, zh: 欧拉法带来的跳高误差}
hint:
  en: "Every line has its dt, and still the jump is lower at 30 FPS. Move by the mean of the old and the new velocity."
  zh: 每一行都乘了 dt，30 FPS 时却还是跳得更低。应当用新旧速度的平均值来移动。
link: https://github.com/SebLague/2DPlatformer-Tutorial/issues/19
scene: free
duration: 1s
fps: 30
watch: peak
lanes:
  - id: broken
    label: {en: Broken, zh: 有问题}
    rule: |
      start { vy = 720 }
      vy += -1800 * dt
      y += vy * dt
      if (y > peak) peak = y
  - id: fixed
    label: {en: Fixed, zh: 已修复}
    rule: |
      start { vy = 720 }
      next = vy - 1800 * dt
      y += (vy + next) / 2 * dt
      vy = next
      if (y > peak) peak = y
scenery:
  - {is: bounds, width: 200, height: 150}
  - {is: ground}
  - {is: ledge, x: 104, y: 136, width: 200}
  - {is: flag, x: 185, y: 136}
  # The run knows no ledge. These formulas stop the block at its face, or put it on top if it jumped high enough.
  - {is: block, x: "min(260 * t, peak >= 136 ? 160 : 104)", y: "peak >= 136 && vy < 0 ? max(y, 136) : max(y, 0)"}
  - is: fault
    when: vy < 0 && peak < 136
    text: {en: "misses the ledge by {136 - peak} px", zh: "差 {136 - peak} px，没跳上平台"}
  - is: success
    when: vy < 0
    text: {en: "lands on the ledge", zh: "跳上了平台"}
