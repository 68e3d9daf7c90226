format: 1
title: {en: Friction once a frame, zh: 每帧乘一次摩擦}
hint:
  en: "Losing 10% in each frame means less friction on a slow machine, so the block slides twice as far at 30 FPS."
  zh: 每帧损失 10% 的速度，意味着机器越慢摩擦越小：30 FPS 时滑行距离翻了一倍。
link: https://github.com/luanti-org/luanti/pull/6256
scene: free
duration: 2s
fps: 30
watch: x
lanes:
  - id: broken
    label: {en: Broken, zh: 有问题}
    rule: |
      start { vx = 600 }
      x += vx * dt
      vx = vx * 0.9
  - id: fixed
    label: {en: Fixed, zh: 已修复}
    rule: |
      start { vx = 600 }
      lost = vx * (1 - exp(-6 * dt))
      x += lost / 6
      vx -= lost
scenery:
  - {is: bounds, width: 210, height: 100}
  - {is: ground}
  - {is: flag, x: 100}
  - {is: block, x: x}
  - is: fault
    when: x > 1.15 * expected + 5
    text: {en: "slides {x / expected}× too far", zh: "滑出 {x / expected} 倍远"}
  - is: fault
    when: 1.15 * x + 5 < expected
    text: {en: "stops short", zh: "没滑到就停了"}
