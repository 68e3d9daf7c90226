format: 1
title: {en: A jump impulse times dt, zh: 起跳冲量乘了 dt}
hint:
  en: "A jump happens once, not for a length of time. Multiplied by dt, it is four times as high at 30 FPS."
  zh: 起跳只发生一次，并不持续一段时间。乘上 dt 之后，30 FPS 时跳得高了三倍。
link: https://github.com/griffi-gh/kubi/issues/20
scene: free
duration: 1s
layout: columns
fps: 30
watch: peak
lanes:
  - id: broken
    label: {en: Broken, zh: 有问题}
    rule: |
      if (t == 0) vy = 36000 * dt
      y += (vy - 900 * dt) * dt
      vy -= 1800 * dt
      if (y > peak) peak = y
  - id: fixed
    label: {en: Fixed, zh: 已修复}
    rule: |
      if (t == 0) vy = 600
      y += (vy - 900 * dt) * dt
      vy -= 1800 * dt
      if (y > peak) peak = y
