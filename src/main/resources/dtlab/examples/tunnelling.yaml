format: 1
title: {en: A bullet through a thin wall, zh: 子弹穿过薄墙}
hint:
  en: "At 30 FPS no frame ends inside the 16 px wall. Ask whether the step crossed it, not whether it ended in it."
  zh: 30 FPS 时，没有哪一帧恰好停在 16 px 厚的墙里。该问的是这一步有没有跨过墙，而不是有没有停在墙里。
link: https://github.com/jeromeetienne/threex.colliders/issues/2
scene: free
duration: 1s
fps: 30
watch: x
lanes:
  - id: broken
    label: {en: Broken, zh: 有问题}
    rule: |
      start { vx = 900 }
      x += vx * dt
      if (x >= 310 && x <= 326) {
        x = 310; vx = 0
      }
  - id: fixed
    label: {en: Fixed, zh: 已修复}
    rule: |
      start { vx = 900 }
      before = x
      x += vx * dt
      if (before < 310 && x >= 310) {
        x = 310; vx = 0
      }
scenery:
  - {is: bounds, width: 910, height: 100}
  - {is: ground}
  - {is: wall, x: 310, width: 16}
  - {is: bullet, x: x, y: 30}
  - is: fault
    when: x > 326
    text: {en: "through the wall", zh: "穿墙而过"}
  - is: success
    when: vx == 0
    text: {en: "stops at the wall", zh: "被墙挡住"}
