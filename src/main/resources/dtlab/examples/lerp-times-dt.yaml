format: 1
title: {en: Lerp times dt overshoots, zh: lerp 乘 dt 会冲过头}
hint:
  en: "At 30 FPS the weight 50 × dt is above 1, so the value overshoots its target. 1 - exp(...) never is."
  zh: 30 FPS 时插值系数 50 × dt 超过了 1，数值冲过了目标。1 - exp(...) 永远不会超过 1。
link: https://github.com/godotengine/godot/issues/93115
scene: free
duration: 1s
fps: 30
watch: peak
lanes:
  - id: broken
    label: {en: Broken, zh: 有问题}
    rule: |
      x += (100 - x) * 50 * dt
      if (x > peak) peak = x
  - id: fixed
    label: {en: Fixed, zh: 已修复}
    rule: |
      x += (100 - x) * (1 - exp(-50 * dt))
      if (x > peak) peak = x
scenery:
  - {is: bounds, x: -55, width: 290, height: 100}
  - {is: ground}
  - {is: camera, x: x, hero: 100, width: 110}
  - is: fault
    when: peak > 102
    text: {en: "overshoots by {peak - 100} px, and shakes", zh: "冲过头 {peak - 100} px，来回晃"}
  - is: success
    when: x > 99
    text: {en: "settles on the hero", zh: "稳稳对准主角"}
