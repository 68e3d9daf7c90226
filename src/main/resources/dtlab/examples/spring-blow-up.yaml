format: 1
title: {en: A stiff spring blows up, zh: 硬弹簧发散}
hint:
  en: Semi-implicit Euler is stable only while the step is short against the spring. The closed form is right at any step.
  zh: 只有步长相对弹簧足够短时，半隐式欧拉才稳定。解析解在任何步长下都对。
link: https://github.com/Nyemse/SPEARHEAD/issues/154
scene: free
duration: 1s
layout: columns
fps: 30
watch: x
lanes:
  - id: broken
    label: {en: Broken, zh: 有问题}
    rule: |
      pull = 676 * (100 - x) - 52 * vx
      vx += pull * dt
      x += vx * dt
  - id: fixed
    label: {en: Fixed, zh: 已修复}
    rule: |
      off = x - 100
      rate = vx + 26 * off
      fade = exp(-26 * dt)
      x = 100 + (off + rate * dt) * fade
      vx = (vx - 26 * rate * dt) * fade
scenery:
  - {is: bounds, y: -110, width: 1, height: 400}
  - {is: spring, x: t, y: 330, toX: t, toY: "clamp(x, -110, 300)"}
  - {is: block, x: t, y: x}
  - is: fault
    when: abs(x - 100) > 110
    text: {en: "blows up", zh: "越弹越远，失控了"}
  - is: success
    when: t > 0.3 && abs(x - 100) < 1
    text: {en: "comes to rest", zh: "稳稳停住"}
