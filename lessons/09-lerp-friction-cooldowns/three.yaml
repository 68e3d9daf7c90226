format: 1
title: {en: Three cameras, zh: 三种相机}
scene: free
duration: 1s
watch: x
fps: 20
lanes:
  - id: constant
    label: {en: Constant, zh: 常数}
    rule: |
      w = 0.1
      x = lerp(x, 100, w)
  - id: linear
    label: {en: Times dt, zh: 乘以 dt}
    rule: |
      w = 6 * dt
      x = lerp(x, 100, w)
  - id: power
    label: {en: Power, zh: 乘方}
    rule: |
      w = 1 - pow(0.9, dt*60)
      x = lerp(x, 100, w)
scenery:
  - {is: bounds, x: -40, width: 200, height: 100}
  - {is: ground}
  - {is: camera, x: x, hero: 100, width: 70}
  - is: fault
    when: x > 102
    text: {en: "overshoots", zh: "冲过头了"}
  - is: fault
    when: x > expected + 12
    text: {en: "catches up too soon", zh: "追得太快"}
  - is: fault
    when: x < expected - 12
    text: {en: "lags behind", zh: "跟不上"}
