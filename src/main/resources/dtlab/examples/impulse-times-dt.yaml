format: 1
title: {en: A jump impulse times dt, zh: 起跳冲量乘了 dt}
hint:
  en: "A jump happens once, not for a length of time. Multiplied by dt, it is four times as high at 30 FPS."
  zh: 起跳只发生一次，并不持续一段时间。乘上 dt 之后，30 FPS 时跳得高了三倍。
link: https://github.com/griffi-gh/kubi/issues/20
scene: free
duration: 1s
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
scenery:
  - {is: bounds, width: 260, height: 410}
  - {is: ground}
  - {is: coin, x: 83, y: 100, when: peak < 95}
  - {is: block, x: 250 * t, y: "max(y, 0)"}
  - is: fault
    when: peak > 1.3 * expected + 5
    text: {en: "jumps {peak / expected}× too high", zh: "跳出 {peak / expected} 倍高"}
  - is: fault
    when: 1.3 * peak + 5 < expected
    text: {en: "jumps {expected / peak}× too low", zh: "只跳到应有高度的 1/{expected / peak}"}
